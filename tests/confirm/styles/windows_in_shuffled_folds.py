import numpy as np
import pandas as pd
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import KFold
from sklearn.neighbors import KNeighborsRegressor

units = pd.read_csv("data/sales.csv")["units"].to_numpy()
X = np.array([units[i - 5 : i] for i in range(5, len(units))])
y = units[5:]

folds = KFold(4, shuffle=True, random_state=0)  # measure: LK303 confirmed
errors = []
for train, test in folds.split(X):
    model = KNeighborsRegressor().fit(X[train], y[train])
    errors.append(mean_absolute_error(y[test], model.predict(X[test])))
print(f"MAE {np.mean(errors):.4f}")
