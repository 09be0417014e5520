import pandas as pd
from scipy.signal import savgol_filter
from sklearn.linear_model import Ridge

days = pd.read_csv("tides.csv", parse_dates=["date"]).sort_values("date")
days["f"] = savgol_filter(days["height"], 9, 2)
days["y"] = days["salinity"]
train, test = days[:900], days[900:]
print(Ridge().fit(train[["f"]], train["y"]).score(test[["f"]], test["y"]))
