import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from sklearn.linear_model import Ridge
from sklearn.model_selection import ShuffleSplit, cross_val_score


def supervised(series, width):
    windows = sliding_window_view(series, width + 1)
    return windows[:, :-1], windows[:, -1]


def main():
    X, y = supervised(np.loadtxt("data/sunspots.txt"), width=24)
    splitter = ShuffleSplit(n_splits=10, test_size=0.2, random_state=5)  # expect: LK303
    scores = cross_val_score(Ridge(), X, y, cv=splitter)
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
