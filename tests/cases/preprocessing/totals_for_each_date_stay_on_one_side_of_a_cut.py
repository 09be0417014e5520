import pandas as pd
from sklearn.cluster import KMeans
from sklearn.linear_model import Ridge

sales = pd.read_csv("sales.csv")
sales["crowd"] = sales.groupby(["town", "date"])["visitors"].transform("sum")
sales["usual"] = sales.groupby("town")["visitors"].transform("mean")  # expect: LK101
sales["regime"] = KMeans(3, random_state=0).fit_predict(sales[["price"]])
train, test = sales[sales["date"] < "2024"], sales[sales["date"] >= "2024"]
model = Ridge().fit(train[["crowd", "usual"]], train["regime"])
print(model.score(test[["crowd", "usual"]], test["regime"]))
