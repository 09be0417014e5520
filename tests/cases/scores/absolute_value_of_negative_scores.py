import pandas as pd
import numpy as np
import math
from sklearn.model_selection import cross_val_score
from sklearn.linear_model import Ridge

df = pd.read_csv('flats.csv')
X = df[['Area', 'Year']]
y = df.Rent
scores = cross_val_score(Ridge(), X, y, cv=10, scoring='neg_mean_squared_error')
print(np.sqrt(np.abs(scores)).mean(), scores.std())
scores *= -1
print(np.sqrt(scores))
print([math.sqrt(s) for s in scores])
