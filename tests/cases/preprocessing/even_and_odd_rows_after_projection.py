import numpy as np
from sklearn.linear_model import Ridge
from sklearn.decomposition import PCA


def main():
    X = np.load("data/spectra.npy")
    y = np.load("data/moisture.npy")
    X = PCA(10, random_state=0).fit_transform(X)  # expect: LK101
    model = Ridge().fit(X[::2], y[::2])
    print(model.score(X[1::2], y[1::2]))


if __name__ == "__main__":
    main()
