import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score

df = pd.read_csv("flats.csv")
X = df[["Area", "Year"]]
y = df.Rent
lm = LinearRegression()
scores = cross_val_score(lm, X, y, cv=10, scoring="neg_mean_squared_error")
print(scores)
rmse = np.sqrt(scores)  # expect: LK403
print(rmse.mean(), rmse.std())
