import pandas as pd
from sklearn.ensemble import RandomForestClassifier

a = pd.read_csv('ferry_train.csv')
b = pd.read_csv('ferry_test.csv')
y = a.pop('Saved')
both = pd.get_dummies(pd.concat([a, b], keys=['tr', 'te']))
X_train = both.loc['tr']
X_test = both.xs('te')
forest = RandomForestClassifier(100)
forest.fit(X_train, y)
Y_pred = forest.predict(X_test)
acc = round(forest.score(X_train, y) * 100, 2)  # expect: LK201
print(acc)
