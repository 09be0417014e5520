import polars as pl
from sklearn.linear_model import Ridge

df = pl.read_csv("s.csv").sort("date", descending=True)
df = df.with_columns(a=pl.col("p").shift(1))  # expect: LK106
train, test = df[200:], df[:200]
m = Ridge().fit(train[["a"]], train["t"])
print(m.score(test[["a"]], test["t"]))
