import pandas as pd
from sklearn.linear_model import Ridge

df = pd.read_csv("a.csv", parse_dates=["date"], index_col="date")
df["m"] = df.groupby(pd.Grouper(freq="M"))["x"].transform("mean")  # expect: LK106
train, test = df[:"2020"], df["2021":]
print(Ridge().fit(train[["m"]], train["y"]).score(test[["m"]], test["y"]))
