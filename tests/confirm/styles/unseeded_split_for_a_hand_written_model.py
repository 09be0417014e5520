import numpy as np
from sklearn.datasets import load_diabetes
from sklearn.metrics import r2_score

X, y = load_diabetes(return_X_y=True)
order = np.random.permutation(len(y))  # measure: LK401 confirmed
train, test = order[:380], order[380:]
X_train, y_train, X_test, y_test = X[train], y[train], X[test], y[test]
nearest = [np.argsort(((X_train - row) ** 2).sum(axis=1))[:5] for row in X_test]
print(f"R2 {r2_score(y_test, [y_train[rows].mean() for rows in nearest]):.4f}")
