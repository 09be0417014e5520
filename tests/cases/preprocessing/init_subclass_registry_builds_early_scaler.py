import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

class Step:
    known = {}
    def __init_subclass__(cls, key):
        Step.known[key] = cls
class Scale(Step, key="scale"):
    def run(self, X):
        return StandardScaler().fit_transform(X)  # expect: LK101
class Log(Step, key="log"):
    def run(self, X):
        return np.log1p(X)
orchards = pd.read_csv("data/orchards.csv")
X, y = orchards.drop(columns="harvest"), orchards["harvest"]
for key in ["log", "scale"]:
    X = Step.known[key]().run(X)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
