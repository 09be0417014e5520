# repeats: 16
import numpy as np
from sklearn.datasets import load_diabetes
from sklearn.linear_model import Ridge

X, y = load_diabetes(return_X_y=True)
order = np.random.default_rng().permutation(len(y))  # measure: LK401 confirmed unprinted
train, test = order[:350], order[350:]
print(f"R2 {Ridge().fit(X[train], y[train]).score(X[test], y[test]):.4f}")
