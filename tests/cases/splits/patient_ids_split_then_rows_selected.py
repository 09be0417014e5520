import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def main():
    visits = pd.read_csv("data/dental.csv")
    print(visits["patient_id"].value_counts().describe())
    train_ids, test_ids = train_test_split(visits["patient_id"].unique(), random_state=1)
    train = visits[visits["patient_id"].isin(train_ids)]
    test = visits[visits["patient_id"].isin(test_ids)]
    model = Ridge().fit(train[["plaque", "age"]], train["pocket_depth"])
    print(model.score(test[["plaque", "age"]], test["pocket_depth"]))


if __name__ == "__main__":
    main()
