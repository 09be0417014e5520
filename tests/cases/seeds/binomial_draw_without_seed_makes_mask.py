import numpy as np
from sklearn.linear_model import Ridge


def main():
    X = np.load("data/spectra.npy")
    y = np.load("data/moisture.npy")
    held = np.random.binomial(1, 0.2, len(y)).astype(bool)  # expect: LK401
    X_train, X_test, y_train, y_test = X[~held], X[held], y[~held], y[held]
    centre, spread = X_train.mean(0), X_train.std(0)
    model = Ridge().fit((X_train - centre) / spread, y_train)
    print(model.score((X_test - centre) / spread, y_test))


if __name__ == "__main__":
    main()
