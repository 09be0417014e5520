import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def main():
    X = np.load("data/spectra.npy")
    y = np.load("data/moisture.npy")
    X = ((X.T - X.T.mean(axis=0)) / X.T.std(axis=0)).T
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    model = Ridge().fit(X_train, y_train)
    print(model.score(X_test, y_test))


if __name__ == "__main__":
    main()
