import pandas as pd
import xgboost as xgb
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

df = pd.read_csv('flats.csv')
X_train, X_test, y_train, y_test = train_test_split(df.drop('Rent', axis=1), df.Rent, random_state=1)
dtrain = xgb.DMatrix(X_train, label=y_train)
dtest = xgb.DMatrix(X_test, label=y_test)
watch = [(dtrain, 'train'), (dtest, 'eval')]
bst = xgb.train({'eta': 0.05}, dtrain, 2000, watch, early_stopping_rounds=30)  # expect: LK203
pred = bst.predict(dtest)
print(mean_absolute_error(y_test, pred))
