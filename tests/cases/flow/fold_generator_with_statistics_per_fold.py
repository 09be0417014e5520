import numpy as np
from sklearn.svm import SVR


def folds(count, k, seed):
    assignment = np.random.default_rng(seed).permutation(count) % k
    for fold in range(k):
        yield np.flatnonzero(assignment != fold), np.flatnonzero(assignment == fold)


def main():
    X, y = np.load("data/resins.npy"), np.load("data/cure_time.npy")
    errors = []
    for kept, held in folds(len(y), 5, seed=7):
        low, high = X[kept].min(axis=0), X[kept].max(axis=0)
        scaled = (X - low) / (high - low)
        model = SVR().fit(scaled[kept], y[kept])
        errors.append(np.mean(np.abs(model.predict(scaled[held]) - y[held])))
    print(np.mean(errors), np.std(errors))


if __name__ == "__main__":
    main()
