import numpy as np
from sklearn.model_selection import KFold, cross_val_score
from sklearn.svm import SVR


def choose(X, y):
    inner = KFold(2, shuffle=True, random_state=5)
    means = {C: cross_val_score(SVR(C=C), X, y, cv=inner).mean() for C in (0.1, 1, 10)}
    best = max(means, key=means.get)
    print("inner", best, means[best])
    return SVR(C=best)


def main():
    X, y = np.load("data/foams.npy"), np.load("data/rebound.npy")
    outer = [
        choose(X[kept], y[kept]).fit(X[kept], y[kept]).score(X[held], y[held])
        for kept, held in KFold(5, shuffle=True, random_state=5).split(X)
    ]
    print(np.mean(outer), np.std(outer))


if __name__ == "__main__":
    main()
