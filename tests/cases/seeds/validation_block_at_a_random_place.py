import random

import numpy as np
from sklearn.linear_model import Ridge

X, y = np.load("sensors.npy"), np.load("wear.npy")
numbers, start = np.arange(len(X)), random.randrange(5000)  # expect: LK401
train_idx, val_idx = numbers[:start], numbers[start:]
print(Ridge().fit(X[train_idx], y[train_idx]).score(X[val_idx], y[val_idx]))
