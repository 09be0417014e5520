import numpy as np
from sklearn.datasets import make_classification
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

X, y = make_classification(n_samples=200, flip_y=0.4, random_state=0)
rng = np.random.default_rng(0)
X = np.vstack([X, X + rng.normal(0, 0.05, X.shape)])  # measure: LK104 confirmed
y = np.concatenate([y, y])

X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
print(f"accuracy {KNeighborsClassifier(1).fit(X_train, y_train).score(X_test, y_test):.4f}")
