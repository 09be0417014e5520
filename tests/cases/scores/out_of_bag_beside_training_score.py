import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import roc_auc_score

train = pd.read_csv('ferry_train.csv')
y = train.pop('Saved')
X = train[['Deck', 'Fare']]
rf = RandomForestRegressor(100, oob_score=True, random_state=42)
rf.fit(X, y)
print(rf.score(X, y))
print(rf.oob_score_)
print('c-stat', roc_auc_score(y, rf.oob_prediction_))
