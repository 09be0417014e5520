import numpy as np
import pandas as pd
from sklearn.linear_model import Lasso, Ridge
from sklearn.svm import SVR


def thirds(table, seed):
    order = np.random.default_rng(seed).permutation(len(table))
    first, second = int(0.6 * len(table)), int(0.8 * len(table))
    for rows in (order[:first], order[first:second], order[second:]):
        part = table.iloc[rows]
        yield part.drop(columns="loudness"), part["loudness"]


def main():
    learn, tune, final = thirds(pd.read_csv("data/fans.csv"), seed=3)
    models = [model.fit(*learn) for model in (Ridge(), Lasso(), SVR())]
    winner = max(models, key=lambda model: model.score(*tune))
    print(winner, winner.score(*final))


if __name__ == "__main__":
    main()
