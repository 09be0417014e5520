import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.utils import shuffle


def windows(series, width=24):
    X = np.stack([series[i : i + width] for i in range(len(series) - width)])
    return X, series[width:]


def main():
    tide = pd.read_csv("data/tide.csv", parse_dates=["time"]).sort_values("time")["height"].to_numpy()
    cut = int(0.8 * len(tide))
    X_train, y_train = shuffle(*windows(tide[:cut]), random_state=0)
    X_test, y_test = windows(tide[cut:])
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
