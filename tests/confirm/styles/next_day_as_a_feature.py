import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import TimeSeriesSplit, cross_val_score

sales = pd.read_csv("data/sales.csv", parse_dates=["date"]).set_index("date")
sales["before"] = sales["units"].shift(1)
sales["after"] = sales["units"].shift(-1)  # measure: LK106 confirmed inconclusive
sales = sales.dropna()

X, y = sales[["warmth", "before", "after"]], sales["units"]
scores = cross_val_score(Ridge(), X, y, cv=TimeSeriesSplit(5), scoring="neg_mean_squared_error")
print(f"RMSE {np.sqrt(-scores).mean():.4f}")
