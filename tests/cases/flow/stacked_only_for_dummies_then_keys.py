import pandas as pd
from sklearn.linear_model import Lasso
from sklearn.model_selection import train_test_split


def aligned_dummies(train, test):
    both = pd.concat([train, test], keys=["train", "test"])
    both = pd.get_dummies(both, columns=["fabric", "cut"]).fillna(0)
    return both.loc["train"], both.loc["test"]


def main():
    coats = pd.read_csv("data/coats.csv")
    train, test = aligned_dummies(*train_test_split(coats, random_state=4))
    model = Lasso().fit(train.drop(columns="price"), train["price"])
    print(model.score(test.drop(columns="price"), test["price"]))


if __name__ == "__main__":
    main()
