import pandas as pd
import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score

df = pd.read_csv('boilers.csv')
msk = np.random.rand(len(df)) < 0.8  # expect: LK401
train, test = df[msk], df[~msk]
regr = LinearRegression()
regr.fit(np.asanyarray(train[['SIZE']]), np.asanyarray(train[['SMOKE']]))
test_y = np.asanyarray(test[['SMOKE']])
test_y_ = regr.predict(np.asanyarray(test[['SIZE']]))
print('R2: %.2f' % r2_score(test_y_, test_y))  # expect: LK405
