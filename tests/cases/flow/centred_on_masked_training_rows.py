import numpy as np
from sklearn.linear_model import BayesianRidge


def holdout_mask(count, share=0.2):
    generator = np.random.RandomState(41)
    return generator.rand(count) < share


def main():
    X, y = np.load("data/lenses.npy"), np.load("data/blur.npy")
    held = holdout_mask(len(y))
    centre = X[~held].mean(axis=0)
    X = X - centre
    model = BayesianRidge().fit(X[~held], y[~held])
    print(model.score(X[held], y[held]))


if __name__ == "__main__":
    main()
