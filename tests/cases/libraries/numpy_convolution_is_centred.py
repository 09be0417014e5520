import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

df = pd.read_csv("a.csv", parse_dates=["date"]).sort_values("date")
df["g"] = np.convolve(df["x"], np.ones(5) / 5, mode="same")  # expect: LK106
df["next"] = df["x"].shift(-1)
train, test = df[:800], df[800:]
print(Ridge().fit(train[["g"]], train["next"]).score(test[["g"]], test["next"]))
