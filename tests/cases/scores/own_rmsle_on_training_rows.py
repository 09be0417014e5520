import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor

train = pd.read_csv('bikes_train.csv')
test = pd.read_csv('bikes_test.csv')
def rmsle(y, y_):
    return np.sqrt(np.mean((np.log1p(y) - np.log1p(y_)) ** 2))  # expect: LK201
cols = ['temp', 'wind', 'hour']
m = RandomForestRegressor()
m.fit(train[cols], train['count'])
preds = m.predict(X=train[cols])
print('RMSLE', rmsle(train['count'], preds))
pd.Series(m.predict(test[cols])).to_csv('s.csv')
