import pandas as pd
from sklearn.linear_model import Ridge

INPUTS = ["area", "age", "rooms"]


def main():
    df = pd.read_csv("data/flats.csv")
    train = df[df["year"].between(2015, 2021)]
    test = df[df["year"].between(2021, 2023)]
    model = Ridge().fit(train[INPUTS], train["price"])
    print(model.score(test[INPUTS], test["price"]))  # expect: LK202


if __name__ == "__main__":
    main()
