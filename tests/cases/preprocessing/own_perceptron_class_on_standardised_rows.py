import pandas as pd
import numpy as np
from sklearn.model_selection import train_test_split

class Neuron:
    def fit(self, X, y):
        self.w = np.zeros(X.shape[1])
        for _ in range(200):
            self.w += 0.01 * X.T.dot(y - 1 / (1 + np.exp(-X.dot(self.w))))
        return self
    def predict(self, X):
        return X.dot(self.w) > 0
d = pd.read_csv('cells.csv').values
X, y = d[:, :-1], d[:, -1]
X = (X - X.mean(axis=0)) / X.std(axis=0)  # expect: LK101
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=1)
print(np.mean(Neuron().fit(X_train, y_train).predict(X_test) == y_test))
