import numpy as np
from sklearn.linear_model import Ridge


def windows(series):
    past = np.column_stack([series, np.roll(series, -1), np.roll(series, -2)])
    return past[:-3], np.roll(series, -3)[:-3]
series = np.load("flow.npy")
model = Ridge().fit(*windows(series[:800]))
print(model.score(*windows(series[800:])))
