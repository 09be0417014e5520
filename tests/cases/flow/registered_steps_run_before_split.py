import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

STEPS = []


def step(function):
    STEPS.append(function)
    return function


@step
def log_distance(runs):
    return runs.assign(distance=np.log1p(runs["distance"]))


@step
def fill_pulse(runs):
    return runs.assign(pulse=runs["pulse"].fillna(runs["pulse"].mean()))  # expect: LK101


def main():
    runs = pd.read_csv("data/runs.csv")
    for function in STEPS:
        runs = function(runs)
    train, test = train_test_split(runs, random_state=2)
    model = Ridge().fit(train[["distance", "pulse"]], train["calories"])
    print(model.score(test[["distance", "pulse"]], test["calories"]))


if __name__ == "__main__":
    main()
