import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def by_size(X, y):
    order = np.argsort(y)
    return X[order], y[order]


def main():
    X, y = by_size(np.load("data/pumpkins.npy"), np.load("data/mass.npy"))
    X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)  # expect: LK301
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
