import numpy as np
import pandas as pd
from sklearn.model_selection import cross_val_score
from sklearn.linear_model import Ridge

train = pd.read_csv('flats_train.csv')
X, y = pd.get_dummies(train.drop('Rent', axis=1)).fillna(0), np.log1p(train.Rent)
def rmse(model):
    return np.sqrt(-cross_val_score(model, X, y, scoring='neg_mean_squared_error', cv=5))
alphas = [0.1, 1, 10, 30]
cv = [rmse(Ridge(alpha=a)).mean() for a in alphas]
cv = pd.Series(cv, index=alphas)
cv.plot()
print(cv.min())  # expect: LK204
