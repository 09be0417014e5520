import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier
from sklearn.svm import SVC

df = pd.read_csv('hearts.csv')
features = list(df.columns)
features.remove('ill')
others = df.columns.difference(['ill'])
train, test = train_test_split(df, random_state=3)
t = DecisionTreeClassifier().fit(train[features], train['ill'])
print(t.score(test[features], test['ill']))
s = SVC().fit(train[others], train['ill'])
print(s.score(test[others], test['ill']))
