import pandas as pd
from sklearn.linear_model import LogisticRegression


def main():
    train, test = pd.read_csv("data/train.csv"), pd.read_csv("data/test.csv")
    typical = train.groupby("cabin")["luggage"].median()
    for part in [train, test]:
        part["luggage"] = part["luggage"].fillna(part["cabin"].map(typical))
        part["party"] = part["adults"] + part["children"]
    inputs = ["luggage", "party"]
    model = LogisticRegression().fit(train[inputs], train["upgraded"])
    print(model.score(test[inputs], test["upgraded"]))


if __name__ == "__main__":
    main()
