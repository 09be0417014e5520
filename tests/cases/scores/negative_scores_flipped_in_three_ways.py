import math

import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score


def main():
    X, y = np.load("data/gliders.npy"), np.load("data/sink.npy")
    folds = KFold(5, shuffle=True, random_state=0)
    raw = cross_val_score(Ridge(), X, y, cv=folds, scoring="neg_mean_squared_error")
    print(np.sqrt(np.abs(raw)), math.sqrt(-1 * raw.mean()))
    print(-raw.mean(), raw.std())
    raw *= -1
    print(raw**0.5)


if __name__ == "__main__":
    main()
