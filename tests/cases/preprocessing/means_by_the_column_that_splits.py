import pandas as pd
from sklearn.linear_model import Ridge

orders = pd.read_csv("orders.csv")
orders["usual"] = orders.groupby(["shop", "round"])["amount"].transform("mean")
train, test = orders[orders["round"] <= 80], orders[orders["round"] > 80]
model = Ridge().fit(train[["usual"]], train["delay"])
print(model.score(test[["usual"]], test["delay"]))
