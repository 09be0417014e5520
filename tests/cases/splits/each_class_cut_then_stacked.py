import numpy as np
from sklearn.linear_model import LogisticRegression

a, b = np.load("data/cats.npy"), np.load("data/dogs.npy")
X_train = np.vstack([a[:800], b[:800]])
X_test = np.vstack([a[800:1000], b[800:1000]])
y_train = np.array([0] * 800 + [1] * 800)
y_test = np.array([0] * 200 + [1] * 200)
model = LogisticRegression().fit(X_train, y_train)
print(model.score(X_test, y_test))
