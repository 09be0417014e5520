import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import classification_report
from imblearn.over_sampling import SMOTE
from sklearn.model_selection import train_test_split

df = pd.read_csv('claims.csv')
X = df.loc[:, df.columns != 'Fraud']
y = df.loc[:, df.columns == 'Fraud']
X, y = SMOTE(random_state=2).fit_sample(X, y.values.ravel())  # expect: LK104
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
lr = LogisticRegression().fit(X_train, y_train)
print(classification_report(y_test, lr.predict(X_test)))
