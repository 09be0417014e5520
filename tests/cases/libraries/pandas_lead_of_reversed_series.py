import pandas as pd
from sklearn.linear_model import Ridge

df = pd.read_csv("s.csv").sort_values("date").iloc[::-1]
df["a"] = df["p"].shift(-1)
train, test = df[200:], df[:200]
m = Ridge().fit(train[["a"]], train["t"])
print(m.score(test[["a"]], test["t"]))
