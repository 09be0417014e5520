import numpy as np
from sklearn.linear_model import BayesianRidge
from sklearn.model_selection import KFold, RepeatedKFold, ShuffleSplit, cross_val_score


def main():
    X, y = np.load("data/resins.npy"), np.load("data/cure_minutes.npy")
    protocols = {
        "plain": KFold(n_splits=5),
        "repeated": RepeatedKFold(n_splits=5, n_repeats=4),  # expect: LK401
        "monte carlo": ShuffleSplit(n_splits=30, test_size=0.2),  # expect: LK401
    }
    for name, protocol in protocols.items():
        scores = cross_val_score(BayesianRidge(), X, y, cv=protocol)
        print(name, scores.mean(), scores.std())


if __name__ == "__main__":
    main()
