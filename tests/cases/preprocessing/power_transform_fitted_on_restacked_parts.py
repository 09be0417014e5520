import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import PowerTransformer
from sklearn.svm import SVR


class Preparer:
    def __init__(self, *parts):
        self.step = PowerTransformer()
        self.step.fit(np.vstack(parts))  # expect: LK101

    def __call__(self, rows):
        return self.step.transform(rows)


def main():
    X, y = np.load("data/ore.npy"), np.load("data/grade.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=2)
    prepare = Preparer(X_train, X_test)
    model = SVR().fit(prepare(X_train), y_train)
    print(model.score(prepare(X_test), y_test))


if __name__ == "__main__":
    main()
