import numpy as np
from sklearn.linear_model import RidgeClassifier

filters = np.load("filters.npy")


def convolve(series):
    out = np.zeros((series.shape[0], 64))
    for i in range(series.shape[0]):
        out[i] = filters[:64]
    return out


train, test = np.loadtxt("waves_train.txt"), np.loadtxt("waves_test.txt")
model = RidgeClassifier().fit(convolve(train[:, 1:]), train[:, 0])
print(model.score(convolve(test[:, 1:]), test[:, 0]))
