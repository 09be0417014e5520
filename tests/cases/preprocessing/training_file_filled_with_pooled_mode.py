import pandas as pd
from sklearn.linear_model import LogisticRegression


def main():
    train, test = pd.read_csv("data/train.csv"), pd.read_csv("data/test.csv")
    commonest = pd.concat([train["doors"], test["doors"]]).mode()[0]  # expect: LK101
    for part in (train, test):
        part.loc[part["doors"].isna(), "doors"] = commonest
    inputs = ["doors", "axles"]
    model = LogisticRegression().fit(train[inputs], train["recalled"])
    print(model.score(test[inputs], test["recalled"]))


if __name__ == "__main__":
    main()
