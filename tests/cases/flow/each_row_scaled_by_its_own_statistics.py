import numpy as np
from sklearn.cross_decomposition import PLSRegression
from sklearn.model_selection import train_test_split


def standard_normal_variate(spectra):
    centred = spectra - spectra.mean(axis=1, keepdims=True)
    return centred / np.std(spectra, axis=1, keepdims=True)


def unit_peak(spectra):
    return np.array([trace / trace.max() for trace in spectra])


def main():
    X = unit_peak(standard_normal_variate(np.load("data/milk_spectra.npy")))
    y = np.load("data/milk_fat.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
    print(PLSRegression(6).fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
