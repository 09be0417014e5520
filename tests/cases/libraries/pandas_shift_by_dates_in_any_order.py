import pandas as pd
from sklearn.linear_model import Ridge

sales = pd.read_csv("sales.csv", index_col="date", parse_dates=True).sort_index(ascending=False)
sales["yesterday"] = sales["price"].shift(1, freq="D")
train, test = sales[200:], sales[:200]
model = Ridge().fit(train[["yesterday"]], train["units"])
print(model.score(test[["yesterday"]], test["units"]))
