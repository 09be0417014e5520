import numpy as np
import polars as pl
from sklearn.linear_model import Ridge

INPUTS = ["thread", "weave"]


def main():
    np.random.seed(0)
    cloth = pl.read_csv("data/cloth.csv")
    cloth = cloth.sample(fraction=1.0, shuffle=True)  # expect: LK401
    test, train = cloth.head(500), cloth.slice(500)
    model = Ridge().fit(train.select(INPUTS), train["drape"])
    print(model.score(test.select(INPUTS), test["drape"]))


if __name__ == "__main__":
    main()
