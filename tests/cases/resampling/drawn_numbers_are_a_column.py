import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(0)
X = np.concatenate([rng.normal(size=(500, 1)), rng.choice(9, size=500).reshape(-1, 1)], axis=1)
y = rng.normal(size=500)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
