import numpy as np
from sklearn.linear_model import HuberRegressor
from sklearn.model_selection import KFold, RepeatedKFold, cross_val_score


def main():
    X, y = np.load("data/mortars.npy"), np.load("data/setting_hours.npy")
    scores = cross_val_score(HuberRegressor(), X, y, cv=RepeatedKFold(n_splits=2, n_repeats=5, random_state=0))
    print("five by two", scores.mean(), scores.std())
    for count in (2, 3, 5, 10):
        scores = cross_val_score(HuberRegressor(), X, y, cv=KFold(count, shuffle=True, random_state=0))
        print(count, scores.mean(), scores.std())


if __name__ == "__main__":
    main()
