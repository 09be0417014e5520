import numpy as np
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import KFold


def main():
    X, y = np.load("data/peat.npy"), np.load("data/carbon.npy")
    forest = RandomForestRegressor(n_estimators=20, warm_start=True, random_state=0)
    scores = []
    for fit, out in KFold(5, shuffle=True, random_state=0).split(X):
        forest.n_estimators += 20
        forest.fit(X[fit], y[fit])
        scores.append(forest.score(X[out], y[out]))  # expect: LK202
    print(np.mean(scores), np.std(scores))


if __name__ == "__main__":
    main()
