import numpy as np
from sklearn.ensemble import RandomForestRegressor

TRAIN_SHARE = 0.8
TEST_SHARE = 0.3


def main():
    X, y = np.load("data/panels.npy"), np.load("data/output.npy")
    count = len(y)
    train = slice(0, int(count * TRAIN_SHARE))
    test = slice(int(count * (1 - TEST_SHARE)), count)
    model = RandomForestRegressor(random_state=3).fit(X[train], y[train])
    print(model.score(X[test], y[test]))  # expect: LK202


if __name__ == "__main__":
    main()
