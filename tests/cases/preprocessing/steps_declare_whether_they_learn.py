import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

class Log:
    learns = False
    def fit_apply(self, X):
        return np.log1p(X)
class Scale:
    learns = True
    def fit_apply(self, X):
        self.scaler = StandardScaler()
        return self.scaler.fit_transform(X)
STEPS = [Log(), Scale()]
ferries = pd.read_csv("data/ferries.csv")
X, y = ferries.drop(columns="fuel"), ferries["fuel"]
for step in filter(lambda s: not s.learns, STEPS):
    X = step.fit_apply(X)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
for step in [s for s in STEPS if s.learns]:
    X_train = step.fit_apply(X_train)
    X_test = step.scaler.transform(X_test)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
