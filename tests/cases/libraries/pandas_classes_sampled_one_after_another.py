import pandas as pd
from sklearn.linear_model import Ridge

df = pd.read_csv("l.csv").groupby("t").apply(lambda g: g.sample(50, random_state=0))
train, test = df.iloc[:80], df.iloc[80:]  # expect: LK301
m = Ridge().fit(train[["a"]], train["t"])
print(m.score(test[["a"]], test["t"]))
