import sys

import pandas as pd
from sklearn.linear_model import Ridge

prices = pd.read_csv("prices.csv").sort_values(sys.argv[1])
train, test = prices.iloc[:800], prices.iloc[800:]
print(Ridge().fit(train[["open"]], train["close"]).score(test[["open"]], test["close"]))
