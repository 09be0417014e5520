import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

df = pd.read_csv("a.csv")
np.random.seed(0)
np.random.seed()
train = df.sample(frac=0.8)  # expect: LK401
test = df.drop(train.index)
m = Ridge().fit(train[["a"]], train["t"])
print(m.score(test[["a"]], test["t"]))
