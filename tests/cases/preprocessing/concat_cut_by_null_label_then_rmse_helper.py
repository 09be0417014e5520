import pandas as pd
import numpy as np
from sklearn.model_selection import cross_val_score
from sklearn.linear_model import Ridge

train = pd.read_csv('flats_train.csv')
test = pd.read_csv('flats_test.csv')
full = train.append(test, ignore_index=True)
full['Area'] = full['Area'].fillna(full['Area'].mean())  # expect: LK102
tr = full[full.Rent.notnull()]
te = full[full.Rent.isnull()].drop('Rent', axis=1)
def rmse_cv(model):
    return np.sqrt(-cross_val_score(model, tr.drop('Rent', axis=1), tr.Rent, scoring='neg_mean_squared_error', cv=5))
s = rmse_cv(Ridge())
print(s.mean(), s.std())
