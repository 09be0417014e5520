import pandas as pd
import numpy as np
from sklearn.model_selection import cross_val_score
from sklearn.linear_model import LinearRegression

df = pd.read_csv('flats.csv')
X = df[['Area', 'Year']]
y = df.Rent
lm = LinearRegression()
scores = cross_val_score(lm, X, y, cv=10, scoring='neg_mean_squared_error')
print(scores)
rmse = np.sqrt(scores)  # expect: LK403
print(rmse.mean(), rmse.std())
