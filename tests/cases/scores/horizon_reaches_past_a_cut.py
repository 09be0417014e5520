import pandas as pd
from sklearn.linear_model import Ridge

days = pd.read_csv("reservoir.csv", parse_dates=["date"]).sort_values("date")
days["later"] = days["level"].shift(-14)
cut = int(len(days) * 0.8)
train, test = days[:cut], days[cut:]  # expect-note: LK306
print(Ridge().fit(train[["level"]], train["later"]).score(test[["level"]], test["later"]))
