import yfinance as yf
from sklearn.linear_model import Ridge

train, test = yf.download("A", "2010-01-01", "2020-01-01"), yf.download("A", "2018-01-01", "2021-01-01")
m = Ridge().fit(train[["a"]], train["t"])
print(m.score(test[["a"]], test["t"]))  # expect: LK202
