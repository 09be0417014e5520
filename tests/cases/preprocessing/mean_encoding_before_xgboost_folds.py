import pandas as pd
import xgboost as xgb
from sklearn.model_selection import StratifiedKFold
from sklearn.metrics import roc_auc_score

train = pd.read_csv('bank_train.csv')
rate = train.groupby('branch')['target'].mean()  # expect: LK102
train['branch_rate'] = train['branch'].map(rate)
X, y = train[['branch_rate', 'age']], train.target
for a, b in StratifiedKFold(5, shuffle=True, random_state=1).split(X, y):
    dtr = xgb.DMatrix(X.iloc[a], y.iloc[a])
    bst = xgb.train({'objective': 'binary:logistic'}, dtr, 200)
    print(roc_auc_score(y.iloc[b], bst.predict(xgb.DMatrix(X.iloc[b]))))
