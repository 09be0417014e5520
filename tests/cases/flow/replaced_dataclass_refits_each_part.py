from dataclasses import dataclass, replace

import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import MaxAbsScaler
from sklearn.svm import SVR


@dataclass(frozen=True)
class Part:
    X: np.ndarray
    y: np.ndarray

    def scaled(self):
        return replace(self, X=MaxAbsScaler().fit_transform(self.X))  # expect: LK103


def main():
    X, y = np.load("data/drums.npy"), np.load("data/pitch.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=1)
    train, test = Part(X_train, y_train).scaled(), Part(X_test, y_test).scaled()
    print(SVR().fit(train.X, train.y).score(test.X, test.y))


if __name__ == "__main__":
    main()
