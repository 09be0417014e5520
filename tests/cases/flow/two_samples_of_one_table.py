import pandas as pd
from sklearn.metrics import mean_squared_error
from sklearn.tree import DecisionTreeRegressor

INPUTS = ["span", "girders", "age"]


def draw(bridges):
    return {
        "train": bridges.sample(frac=0.8, random_state=1),
        "test": bridges.sample(frac=0.2, random_state=2),
    }


def main():
    parts = draw(pd.read_csv("data/bridges.csv"))
    tree = DecisionTreeRegressor(random_state=0).fit(parts["train"][INPUTS], parts["train"]["sag"])
    guess = tree.predict(parts["test"][INPUTS])
    print(mean_squared_error(parts["test"]["sag"], guess))  # expect: LK202


if __name__ == "__main__":
    main()
