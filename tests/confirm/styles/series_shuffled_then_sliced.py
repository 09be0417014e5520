import pandas as pd
from sklearn.metrics import mean_absolute_error
from sklearn.neighbors import KNeighborsRegressor
from sklearn.utils import shuffle

sales = pd.read_csv("data/sales.csv", parse_dates=["date"]).sort_values("date")
sales["lag"] = sales["units"].shift(1)
sales = sales.dropna()
X, y = shuffle(sales[["lag", "warmth"]].to_numpy(), sales["units"].to_numpy(), random_state=0)
m = KNeighborsRegressor().fit(X[:450], y[:450])  # measure: LK303 confirmed
print(f"MAE {mean_absolute_error(y[450:], m.predict(X[450:])):.4f}")
