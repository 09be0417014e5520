import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

train = pd.read_csv('flats_train.csv')
test = pd.read_csv('flats_test.csv')
train['source'] = 1
test['source'] = 0
data = pd.get_dummies(pd.concat([train, test]).fillna(0))
train = data[data.source == 1].drop('source', axis=1)
test = data[data.source == 0].drop(['source', 'Rent'], axis=1)
y = train.pop('Rent')
X_train, X_test, y_train, y_test = train_test_split(train, y, random_state=5)
m = Ridge().fit(X_train, y_train)
print(r2_score(y_test, m.predict(X_test)))
m.fit(train, y)
pd.Series(m.predict(test)).to_csv('sub.csv')
