import pandas as pd
from sklearn.linear_model import Ridge

df = pd.read_csv("s.csv").sort_values("date")
df["a"] = df["p"][::-1].rolling(3).mean()[::-1]  # expect: LK106
train, test = df[:200], df[200:]
m = Ridge().fit(train[["a"]], train["t"])
print(m.score(test[["a"]], test["t"]))
