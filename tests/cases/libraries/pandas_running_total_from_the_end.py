import pandas as pd
from sklearn.linear_model import Ridge

df = pd.read_csv("a.csv", parse_dates=["date"]).sort_values("date")
df["left"] = df["x"][::-1].cumsum()[::-1]  # expect: LK106
train, test = df[df.date < "2020"], df[df.date >= "2020"]
print(Ridge().fit(train[["left"]], train["y"]).score(test[["left"]], test["y"]))
