import numpy as np
from sklearn.base import clone
from sklearn.model_selection import KFold
from sklearn.neural_network import MLPRegressor


def fold_scores(template, X, y):
    for kept, held in KFold(5, shuffle=True, random_state=4).split(X):
        model = clone(template)
        for _ in range(10):
            model.fit(X[kept], y[kept])
        yield model.score(X[held], y[held])


def main():
    template = MLPRegressor(warm_start=True, max_iter=5, random_state=4)
    scores = list(fold_scores(template, np.load("data/moulds.npy"), np.load("data/warp.npy")))
    print(np.mean(scores), np.std(scores))


if __name__ == "__main__":
    main()
