import sys
import pandas as pd
from sklearn.feature_selection import SelectKBest, f_regression
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score

STEPS = {}
def register(cls):
    STEPS[cls.__name__.lower()] = cls
    return cls
@register
class Plain:
    def apply(self, X, y):
        return X
@register
class Select:
    def apply(self, X, y):
        return SelectKBest(f_regression, k=5).fit_transform(X, y)  # expect: LK102
ferries = pd.read_csv("data/ferries.csv")
X, y = ferries.drop(columns="fuel"), ferries["fuel"]
X = STEPS[sys.argv[1]]().apply(X, y)
print(cross_val_score(Ridge(), X, y, cv=KFold(5, shuffle=True, random_state=0)))
