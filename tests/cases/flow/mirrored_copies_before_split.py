import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC


def with_mirrors(images, labels):
    doubled = np.concatenate([images, np.flip(images, axis=2)])  # expect: LK104
    return doubled.reshape(len(doubled), -1), np.tile(labels, 2)


def main():
    X, y = with_mirrors(np.load("data/leaves.npy"), np.load("data/trees.npy"))
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=1)
    print(SVC().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
