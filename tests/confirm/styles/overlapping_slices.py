import pandas as pd
from sklearn.metrics import mean_absolute_error
from sklearn.tree import DecisionTreeRegressor

homes = pd.read_csv("data/homes.csv")
X, y = homes[["area", "distance"]].to_numpy(), homes["price"].to_numpy()
model = DecisionTreeRegressor(random_state=0).fit(X[:600], y[:600])
print(f"MAE {mean_absolute_error(y[500:], model.predict(X[500:])):.4f}")  # measure: LK202 confirmed
