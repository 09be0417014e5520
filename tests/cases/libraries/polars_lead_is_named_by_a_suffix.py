import polars as pl
from sklearn.linear_model import Ridge

df = pl.read_csv("a.csv").sort("date")
df = df.with_columns(pl.col("x").shift(n=-1, fill_value=0).over("shop").name.suffix("_n"))  # expect: LK106
train, test = df.head(800), df.slice(800)
print(Ridge().fit(train.select("x_n"), train["y"]).score(test.select("x_n"), test["y"]))
