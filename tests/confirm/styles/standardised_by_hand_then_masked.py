import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

homes = pd.read_csv("data/homes.csv")
X, y = homes[["area", "rooms", "distance"]].to_numpy(), homes["price"].to_numpy()
centre = X.mean(axis=0)  # measure: LK101 negligible
X = (X - centre) / 10

np.random.seed(4)
is_train = np.random.rand(len(X)) < 0.8
model = Ridge().fit(X[is_train], y[is_train])
errors = y[~is_train] - model.predict(X[~is_train])
print(f"RMSE {np.sqrt(np.mean(errors**2)):.4f}")
