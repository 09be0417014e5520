from enum import Enum

import pandas as pd
from sklearn.ensemble import BaggingRegressor
from sklearn.model_selection import train_test_split


class Stage(Enum):
    FIT = "fit"
    CHECK = "check"


def evaluate(model, parts, stage=Stage.FIT):
    X, y = parts[stage]
    return model.score(X, y)  # expect: LK201


def main():
    tents = pd.read_csv("data/tents.csv")
    y = tents.pop("weight")
    X_a, X_b, y_a, y_b = train_test_split(tents, y, random_state=3)
    parts = {Stage.FIT: (X_a, y_a), Stage.CHECK: (X_b, y_b)}
    print(evaluate(BaggingRegressor(random_state=3).fit(*parts[Stage.FIT]), parts))


if __name__ == "__main__":
    main()
