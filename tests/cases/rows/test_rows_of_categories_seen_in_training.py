import pandas as pd
from sklearn.linear_model import Ridge

sales = pd.read_csv("sales.csv")
train, test = sales[sales["week"] <= 40], sales[sales["week"] > 40]
test = test[test["shop"].isin(train["shop"])]
model = Ridge().fit(train[["price"]], train["units"])
print(model.score(test[["price"]], test["units"]))
