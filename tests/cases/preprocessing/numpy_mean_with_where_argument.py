import numpy as np
from sklearn.linear_model import Ridge


def main():
    X = np.load("data/spectra.npy")
    y = np.load("data/moisture.npy")
    fit = np.random.default_rng(0).random(len(X)) < 0.8
    X = X - X.mean(axis=0, where=fit[:, None])
    model = Ridge().fit(X[fit], y[fit])
    print(model.score(X[~fit], y[~fit]))


if __name__ == "__main__":
    main()
