import numpy as np
from sklearn.linear_model import Ridge


def main():
    np.random.seed(3)
    X, y = np.load("data/sails.npy"), np.load("data/knots.npy")
    order = np.random.default_rng().permutation(len(y))  # expect: LK401
    train, test = order[:800], order[800:]
    model = Ridge().fit(X[train], y[train])
    print(model.score(X[test], y[test]))


if __name__ == "__main__":
    main()
