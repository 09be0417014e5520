import pandas as pd
from dataclasses import dataclass
from imblearn.over_sampling import SMOTE
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

from dataclasses import fields
@dataclass
class Parts:
    train: tuple
    test: tuple
valves = pd.read_csv("data/valves.csv")
X, y = valves.drop(columns="stuck"), valves["stuck"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=4)
parts = Parts((X_train, y_train), (X_test, y_test))
for item in fields(parts):
    setattr(parts, item.name, SMOTE(random_state=0).fit_resample(*getattr(parts, item.name)))  # expect: LK104
print(LogisticRegression().fit(*parts.train).score(*parts.test))
