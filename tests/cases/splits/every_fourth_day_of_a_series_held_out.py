import pandas as pd
from sklearn.linear_model import Ridge

days = pd.read_csv("snowfall.csv")
days["week"] = days["depth"].shift(1).rolling(7).mean()
train = days[days.index % 4 != 0]  # expect: LK303
test = days[days.index % 4 == 0]
model = Ridge().fit(train[["week"]], train["depth"])
print(model.score(test[["week"]], test["depth"]))
