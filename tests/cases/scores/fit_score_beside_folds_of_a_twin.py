import numpy as np
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import KFold, cross_val_score


def forest():
    return RandomForestRegressor(min_samples_leaf=3, random_state=1)


def main():
    X, y = np.load("data/ropes.npy"), np.load("data/breaking_load.npy")
    print("on its own rows", forest().fit(X, y).score(X, y))
    scores = cross_val_score(forest(), X, y, cv=KFold(5, shuffle=True, random_state=1))
    print("in folds", scores.mean(), scores.std())


if __name__ == "__main__":
    main()
