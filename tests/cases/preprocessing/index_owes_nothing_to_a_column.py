import pandas as pd
from sklearn.linear_model import Ridge

load = pd.read_csv("load.csv", index_col="date", parse_dates=True)
load["oddness"] = (load["watts"] - load["watts"].mean()) / load["watts"].std()
load["hour"] = load.index.hour
train, test = load[:9000], load[9000:]
model = Ridge().fit(train[["hour"]], train["watts"])
print(model.score(test[["hour"]], test["watts"]))
