import random

import numpy as np
from sklearn.svm import SVR

X, y = np.loadtxt("features.txt"), np.loadtxt("targets.txt")
numbers = [number for number in range(len(y))]
random.shuffle(numbers)  # expect: LK401
train, test = np.array(numbers[:100]), np.array(numbers[100:])
print(SVR().fit(X[train], y[train]).score(X[test], y[test]))
