import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC
from sklearn.model_selection import train_test_split

df = pd.read_csv('cells.csv')
X, y = df.drop('bad', axis=1), df.bad
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
from sklearn import preprocessing
scaler = preprocessing.RobustScaler().fit(X)  # expect: LK101
Xs, Xt = scaler.transform(X_train), scaler.transform(X_test)
for k, m in {'svc': SVC(), 'lr': LogisticRegression()}.items():
    print(k, m.fit(Xs, y_train).score(Xt, y_test))
