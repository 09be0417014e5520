import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score


def main():
    X = np.load("data/spectra.npy")
    y = np.load("data/moisture.npy")
    order = np.lexsort((X[:, 0], y))
    X, y = X[order], y[order]
    scores = cross_val_score(Ridge(), X, y, cv=KFold(5))  # expect: LK301
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
