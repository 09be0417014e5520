import pandas as pd
from sklearn.svm import SVC
from sklearn.model_selection import train_test_split

train = pd.read_csv('ferry_train.csv')
test = pd.read_csv('ferry_test.csv')
train['AgeBand'] = pd.qcut(train['Age'], 4)
print(train[['AgeBand', 'Saved']].groupby('AgeBand').mean())
for d in [train, test]:
    d.loc[d['Age'] <= 18, 'Age'] = 0
    d.loc[d['Age'] > 18, 'Age'] = 1
    d['Port'] = d['Port'].fillna('S')
train = train.drop(['AgeBand'], axis=1)
X_train, X_test, y_train, y_test = train_test_split(pd.get_dummies(train.drop('Saved', axis=1)), train.Saved, random_state=1)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
