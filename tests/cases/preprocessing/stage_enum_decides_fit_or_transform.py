import pandas as pd
from enum import Enum, auto
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

class Stage(Enum):
    FIT = auto()
    APPLY = auto()
def prepare(scaler, rows, stage):
    if stage is Stage.FIT:
        return scaler.fit_transform(rows)
    return scaler.transform(rows)
kilns = pd.read_csv("data/kilns.csv")
X, y = kilns.drop(columns="shrinkage"), kilns["shrinkage"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
scaler = StandardScaler()
model = Ridge().fit(prepare(scaler, X_train, Stage.FIT), y_train)
print(model.score(prepare(scaler, X_test, Stage.APPLY), y_test))
