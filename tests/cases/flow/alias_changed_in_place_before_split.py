from types import SimpleNamespace

import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVR


def centre(matrix):
    matrix -= matrix.mean(axis=0)  # expect: LK101


def main():
    data = SimpleNamespace(X=np.load("data/bells.npy"), y=np.load("data/decay.npy"))
    centre(data.X)
    X_train, X_test, y_train, y_test = train_test_split(data.X, data.y, random_state=2)
    print(SVR().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
