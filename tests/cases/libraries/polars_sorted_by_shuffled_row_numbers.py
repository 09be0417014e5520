import polars as pl
from sklearn.linear_model import Ridge

rents = pl.read_csv("rents.csv")
rents = rents.with_columns(lot=pl.int_range(pl.len()).shuffle(seed=1)).sort("lot")
train, test = rents[:800], rents[800:]
model = Ridge().fit(train.drop("lot", "rent"), train["rent"])
print(model.score(test.drop("lot", "rent"), test["rent"]))
