import pandas as pd
from sklearn.linear_model import Ridge

load = pd.read_csv("load.csv")
load["site"] = "north"
load = load.sort_values(["site", "date"])
train, test = load[:-24], load[-24:]
print(Ridge().fit(train[["temp"]], train["mw"]).score(test[["temp"]], test["mw"]))
