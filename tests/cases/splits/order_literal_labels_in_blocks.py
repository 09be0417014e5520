import numpy as np
from sklearn.model_selection import KFold
from sklearn.svm import SVC


def main():
    X = np.loadtxt("data/olive_oils.txt")
    y = np.repeat([0, 1, 2], 60)
    scores = []
    for fit, out in KFold(n_splits=3, shuffle=False).split(X):  # expect: LK301
        scores.append(SVC().fit(X[fit], y[fit]).score(X[out], y[out]))
    print(np.mean(scores), np.std(scores))


if __name__ == "__main__":
    main()
