import numpy as np
import pandas as pd
from scipy import stats
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def trim(table, columns):
    distance = np.abs(stats.zscore(table[columns]))
    return table[(distance < 3).all(axis=1)]


def main():
    bricks = trim(pd.read_csv("data/bricks.csv"), ["mass", "porosity"])
    y = bricks.pop("crush")
    X_train, X_test, y_train, y_test = train_test_split(bricks, y, random_state=0)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
