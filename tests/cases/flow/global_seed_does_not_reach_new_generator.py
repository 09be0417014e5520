import numpy as np
from sklearn.linear_model import Ridge


def partition(count, share):
    order = np.arange(count)
    np.random.default_rng().shuffle(order)  # expect: LK401
    return np.split(order, [int(count * share)])


def main():
    np.random.seed(7)
    X, y = np.load("data/kites.npy"), np.load("data/pull.npy")
    kept, held = partition(len(y), 0.8)
    print(Ridge().fit(X[kept], y[kept]).score(X[held], y[held]))


if __name__ == "__main__":
    main()
