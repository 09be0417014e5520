import os

import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def once(X, y):
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=int(os.environ["SEED"]))
    return Ridge().fit(X_train, y_train).score(X_test, y_test)


def averaged(X, y):
    scores = []
    for _ in range(50):
        X_train, X_test, y_train, y_test = train_test_split(X, y)  # expect-note: LK401
        scores.append(Ridge().fit(X_train, y_train).score(X_test, y_test))
    return np.mean(scores), np.std(scores)


if __name__ == "__main__":
    X, y = np.load("data/kites.npy"), np.load("data/pull.npy")
    print(once(X, y), averaged(X, y))
