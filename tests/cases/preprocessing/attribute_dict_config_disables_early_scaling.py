import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

class Options(dict):
    def __getattr__(self, key):
        return self[key]
OPTIONS = Options(scale_first=False, seed=2)
ferries = pd.read_csv("data/ferries.csv")
X, y = ferries.drop(columns="fuel"), ferries["fuel"]
if OPTIONS.scale_first:
    X = StandardScaler().fit_transform(X)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=OPTIONS.seed)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
