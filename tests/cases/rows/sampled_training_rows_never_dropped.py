import lightgbm as lgb
import numpy as np
import pandas as pd

INPUTS = ["span", "traffic", "salt"]


def divide(table):
    train = table.sample(frac=0.8, random_state=1)
    test = table.sample(frac=0.2, random_state=2)
    return dict(train=train, test=test)


def main():
    parts = divide(pd.read_csv("data/bridges.csv"))
    booster = lgb.train({"seed": 1}, lgb.Dataset(parts["train"][INPUTS], parts["train"]["rust"]))
    guesses = booster.predict(parts["test"][INPUTS])
    print(np.sqrt(np.mean((guesses - parts["test"]["rust"]) ** 2)))  # expect: LK202


if __name__ == "__main__":
    main()
