import pandas as pd
import numpy as np
from sklearn.model_selection import KFold
from sklearn.ensemble import RandomForestClassifier
from sklearn.svm import SVC
from sklearn.metrics import accuracy_score
from xgboost import XGBClassifier

train = pd.read_csv('ferry_train.csv')
x_test = pd.read_csv('ferry_test.csv').values
y = train['Saved'].ravel()
x = train.drop('Saved', axis=1).values
kf = KFold(5, shuffle=True, random_state=0)
def get_oof(clf):
    oof, folds = np.zeros(len(x)), np.empty((5, len(x_test)))
    for i, (a, b) in enumerate(kf.split(x)):
        clf.fit(x[a], y[a])
        oof[b] = clf.predict(x[b])
        folds[i, :] = clf.predict(x_test)
    return oof.reshape(-1, 1), folds.mean(axis=0).reshape(-1, 1)
rf_tr, rf_te = get_oof(RandomForestClassifier())
sv_tr, sv_te = get_oof(SVC())
print(accuracy_score(y, rf_tr))
p = XGBClassifier().fit(np.hstack((rf_tr, sv_tr)), y).predict(np.hstack((rf_te, sv_te)))
