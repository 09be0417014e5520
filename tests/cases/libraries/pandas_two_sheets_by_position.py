import pandas as pd
from sklearn.linear_model import Ridge

train, test = pd.read_excel("a.xlsx", 0), pd.read_excel("a.xlsx", 1)
m = Ridge().fit(train[["a"]], train["t"])
print(m.score(test[["a"]], test["t"]))
