import numpy as np
import repeat
from sklearn.linear_model import Ridge
from sklearn.model_selection import RepeatedKFold, cross_val_score


def main():
    repeat.quiet()
    X, y = np.load("data/corks.npy"), np.load("data/seal.npy")
    folds = RepeatedKFold(n_splits=5, n_repeats=2)  # expect: LK401
    scores = cross_val_score(Ridge(), X, y, cv=folds)
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
