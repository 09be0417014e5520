from pathlib import Path

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler


def prepared(path):
    days = pd.read_csv(path)
    return StandardScaler().fit_transform(days[["sun"]]), days["power"]


X, y = prepared(Path(__file__).parent / "data" / "plant.csv")
model = Ridge().fit(X[:300], y[:300])
X, y = prepared("data/plant.csv")
X_test = X[300:]
print(model.predict(X_test))
