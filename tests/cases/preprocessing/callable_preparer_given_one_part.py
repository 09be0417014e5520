import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import QuantileTransformer
from sklearn.svm import SVR


class Preparer:
    def __init__(self, *parts):
        self.step = QuantileTransformer(random_state=0)
        self.step.fit(np.vstack(parts))

    def __call__(self, rows):
        return self.step.transform(rows)


def main():
    X, y = np.load("data/clay.npy"), np.load("data/shrinkage.npy")
    X_rest, X_test, y_rest, y_test = train_test_split(X, y, random_state=2)
    prepare = Preparer(X_rest, np.load("data/unlabelled_archive.npy"))
    model = SVR().fit(prepare(X_rest), y_rest)
    print(model.score(prepare(X_test), y_test))


if __name__ == "__main__":
    main()
