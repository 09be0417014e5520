import numpy as np
from sklearn.linear_model import Ridge


def main():
    X = np.load("data/spectra.npy")
    y = np.load("data/moisture.npy")
    mask = np.random.default_rng(0).random(len(X)) < 0.8
    X_train, y_train = X[mask], y[mask]
    np.invert(mask, out=mask)
    X_test, y_test = X[mask], y[mask]
    centre, spread = X_train.mean(0), X_train.std(0)
    model = Ridge().fit((X_train - centre) / spread, y_train)
    print(model.score((X_test - centre) / spread, y_test))


if __name__ == "__main__":
    main()
