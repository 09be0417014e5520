import numpy as np
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.svm import SVC


def main():
    X, y = np.load("data/amber.npy"), np.load("data/source.npy")
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    means = {}
    for kernel in ("linear", "rbf", "poly"):
        means[kernel] = cross_val_score(SVC(kernel=kernel), X, y, cv=folds).mean()
    print("expected accuracy", max(means.values()))  # expect: LK204


if __name__ == "__main__":
    main()
