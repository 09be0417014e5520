import numpy as np
from sklearn.neighbors import KNeighborsClassifier


def accuracy(truth, guess):
    return sum(a == b for a, b in zip(truth, guess, strict=True)) / len(truth)


def main():
    X, y = np.load("data/coins.npy"), np.load("data/mints.npy")
    held = np.random.default_rng(9).choice(len(y), size=len(y) // 5, replace=False)
    kept = np.setdiff1d(np.arange(len(y)), held)
    spread = X[kept].std(axis=0)
    model = KNeighborsClassifier().fit(X[kept] / spread, y[kept])
    print("training", accuracy(y[kept], model.predict(X[kept] / spread)))
    print("held out", accuracy(y[held], model.predict(X[held] / spread)))


if __name__ == "__main__":
    main()
