import numpy as np
import pandas as pd
from sklearn.linear_model import Lasso

train = pd.read_csv('flats_train.csv')
test = pd.read_csv('flats_test.csv')
ntrain = train.shape[0]
y = np.log1p(train.Rent.values)
both = pd.concat((train, test)).reset_index(drop=True)
both.drop(['Rent'], axis=1, inplace=True)
both['Front'] = both.groupby('Ward')['Front'].transform(lambda x: x.fillna(x.median()))
both = pd.get_dummies(both)
m = Lasso(alpha=0.001).fit(both[:ntrain], y)
pd.DataFrame({'Id': test.Id, 'Rent': np.expm1(m.predict(both[ntrain:]))}).to_csv('sub.csv')
