import numpy as np
from sklearn.svm import SVR


def main():
    X, y = np.load("data/chimes.npy"), np.load("data/decay.npy")
    X /= np.abs(X).max(axis=0)  # expect: LK102
    fold = np.random.default_rng(1).permutation(len(X)) % 5
    scores = []
    for k in range(5):
        model = SVR().fit(X[fold != k], y[fold != k])
        scores.append(model.score(X[fold == k], y[fold == k]))
    print(np.mean(scores), np.std(scores))


if __name__ == "__main__":
    main()
