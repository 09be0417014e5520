import polars as pl
from sklearn.linear_model import Ridge

df = pl.read_csv("a.csv").sort("date", descending=True)
df = df.with_columns(m=pl.col("y").shift(1).over("shop", order_by="date"), n=pl.col("y").sort_by("date").shift(1))
train, test = df.filter(pl.col("date") < "2020"), df.filter(pl.col("date") >= "2020")
print(Ridge().fit(train[["m", "n"]], train["y"]).score(test[["m", "n"]], test["y"]))
