import pandas as pd
from sklearn.linear_model import Ridge

df = pd.read_csv("cases.csv", parse_dates=["date"])
spring, summer = pd.Timestamp(2021, 3, 1), pd.Timestamp(2021, 6, 1)
train = df[df["date"] <= spring]
test = df[(df["date"] > spring) & (df["date"] <= summer)]
print(Ridge().fit(train[["beds"]], train["new"]).score(test[["beds"]], test["new"]))
