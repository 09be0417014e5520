import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def enrich(homes):
    return homes.assign(unit_price=lambda t: t["price"] / t["area"])  # measure: LK105 confirmed


homes = enrich(pd.read_csv("data/homes.csv"))
X = homes[["area", "distance", "unit_price"]]
X_train, X_test, y_train, y_test = train_test_split(X, homes["price"], random_state=0)
model = Ridge().fit(X_train, y_train)
print(f"MAE {np.abs(model.predict(X_test) - y_test).mean():.4f}")
