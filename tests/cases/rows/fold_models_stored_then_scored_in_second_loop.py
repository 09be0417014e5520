import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold


def main():
    X = np.load("data/spectra.npy")
    y = np.load("data/moisture.npy")
    folds = KFold(5, shuffle=True, random_state=0)
    models = [Ridge().fit(X[a], y[a]) for a, _ in folds.split(X)]
    for model, (_, b) in zip(models, folds.split(X)):
        print(model.score(X[b], y[b]))


if __name__ == "__main__":
    main()
