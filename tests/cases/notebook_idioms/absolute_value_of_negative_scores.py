import math

import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score

df = pd.read_csv("flats.csv")
X = df[["Area", "Year"]]
y = df.Rent
scores = cross_val_score(Ridge(), X, y, cv=10, scoring="neg_mean_squared_error")
print(np.sqrt(np.abs(scores)).mean(), scores.std())
scores *= -1
print(np.sqrt(scores))
print([math.sqrt(s) for s in scores])
