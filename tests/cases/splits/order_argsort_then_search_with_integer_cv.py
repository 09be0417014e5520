import numpy as np
from sklearn.model_selection import GridSearchCV
from sklearn.svm import SVR


def by_size(X, y):
    order = np.argsort(y)
    return X[order], y[order]


def main():
    X, y = by_size(np.load("data/trunks.npy"), np.load("data/volume.npy"))
    search = GridSearchCV(SVR(), {"C": [0.3, 3, 30]}, cv=4)  # expect: LK301
    print(search.fit(X, y).best_params_)


if __name__ == "__main__":
    main()
