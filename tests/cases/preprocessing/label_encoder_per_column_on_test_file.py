import pandas as pd
from sklearn.preprocessing import LabelEncoder
from xgboost import XGBClassifier

train = pd.read_csv('loans_train.csv')
test = pd.read_csv('loans_test.csv')
le = LabelEncoder()
cats = ['Region', 'Married', 'Job']
for c in cats:
    train[c] = le.fit_transform(train[c].astype(str))
for c in cats:
    test[c] = le.fit_transform(test[c].astype(str))  # expect: LK103
m = XGBClassifier().fit(train[cats], train.Granted)
pd.DataFrame({'Granted': m.predict(test[cats])}).to_csv('s.csv')
