import numpy as np
from sklearn.linear_model import Ridge

train, test = np.loadtxt("x_train.txt"), np.loadtxt("x_test.txt")
X = np.concatenate([train, test])
y = np.concatenate([np.loadtxt("y_train.txt"), np.loadtxt("y_test.txt")])
first = list(range(len(train)))
rest = list(range(len(train), len(train) + len(test)))
print(Ridge().fit(X[first], y[first]).score(X[rest], y[rest]))
