import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import Ridge

X, y = np.load("songs.npy"), np.load("pitch.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

scores = [model.fit(X_train, y_train).score(X_test, y_test) for model in [Ridge()]]
print(max(scores))
floor = DummyRegressor().fit(X_train, y_train).score(X_test, y_test)
if scores[0] > floor:
    verdict = "better than the mean"
