import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def main():
    X = np.load("data/spectra.npy")
    y = np.load("data/moisture.npy")
    X = np.c_[X, np.log1p(y)]  # expect: LK105
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    model = Ridge().fit(X_train, y_train)
    print(model.score(X_test, y_test))


if __name__ == "__main__":
    main()
