import pandas as pd
from sklearn.linear_model import Ridge

INPUTS = ["area", "age", "rooms"]


def main():
    df = pd.read_csv("data/flats.csv")
    train = df.sample(frac=0.8, random_state=0)
    test = df[df.index.isin(train.index)]
    model = Ridge().fit(train[INPUTS], train["price"])
    print(model.score(test[INPUTS], test["price"]))  # expect: LK202


if __name__ == "__main__":
    main()
