import pandas as pd
from sklearn.linear_model import Ridge

df = pd.read_csv("a.csv").sort_values("date")
df["r"] = df["a"].expanding().rank()
df["z"] = (df["a"] - df["a"].ewm(span=5).mean()) / df["a"].rolling(20).std()
train, test = df[:800], df[800:]
print(Ridge().fit(train[["r", "z"]], train["y"]).score(test[["r", "z"]], test["y"]))
