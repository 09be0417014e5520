import pandas as pd
from xgboost import XGBRegressor

m = pd.read_csv('sales.csv').groupby(['block', 'shop', 'item'], as_index=False)['units'].sum()
for lag in [1, 2]:
    m['lag%d' % lag] = m.groupby(['shop', 'item'])['units'].shift(lag)
X_train = m[m.block < 33].drop(['units'], axis=1)
Y_train = m[m.block < 33]['units']
X_valid = m[m.block == 33].drop(['units'], axis=1)
Y_valid = m[m.block == 33]['units']
model = XGBRegressor(n_estimators=900)
model.fit(X_train, Y_train, eval_set=[(X_train, Y_train), (X_valid, Y_valid)], early_stopping_rounds=10)
pd.Series(model.predict(m[m.block == 34].drop(['units'], axis=1))).to_csv('s.csv')
