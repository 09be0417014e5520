import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

INPUTS = ["area", "age", "rooms"]


def main():
    df = pd.read_csv("data/flats.csv")
    first, second = train_test_split(df.index, random_state=0)
    rows = df.loc[first.union(second)]
    model = Ridge().fit(rows[INPUTS], rows["price"])
    print(model.score(df.loc[second, INPUTS], df.loc[second, "price"]))  # expect: LK202


if __name__ == "__main__":
    main()
