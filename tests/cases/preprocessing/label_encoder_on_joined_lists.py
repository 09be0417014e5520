import pandas as pd
from sklearn.model_selection import cross_val_score
from sklearn.preprocessing import LabelEncoder
from xgboost import XGBClassifier

train = pd.read_csv('loans_train.csv')
test = pd.read_csv('loans_test.csv')
y = train.pop('Granted')
for f in train.columns:
    if train[f].dtype == 'object':
        lbl = LabelEncoder()
        lbl.fit(list(train[f].values) + list(test[f].values))
        train[f] = lbl.transform(list(train[f].values))
        test[f] = lbl.transform(list(test[f].values))
print(cross_val_score(XGBClassifier(), train, y, cv=5))
p = XGBClassifier().fit(train, y).predict(test)
