"""Forecasts tomorrow's sales."""

import pandas as pd
from lightgbm import LGBMRegressor
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

sales = pd.read_csv("data/sales.csv", parse_dates=["date"]).sort_values("date").set_index("date")
sales["last_week"] = sales["units"].shift(6)
sales["level"] = sales["units"].rolling(3, center=True).mean()  # measure: LK106 confirmed
sales["tomorrow"] = sales["units"].shift(-1)
sales = sales.dropna()

X, y = sales[["units", "last_week", "level"]], sales["tomorrow"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # measure: LK303 confirmed

model = LGBMRegressor(n_estimators=30, learning_rate=0.3, verbose=-1, random_state=0)
forecast = model.fit(X_train, y_train).predict(X_test)
pd.Series(forecast, X_test.index).to_csv("forecast.csv")
print(f"MAE {mean_absolute_error(y_test, forecast):.4f}")
