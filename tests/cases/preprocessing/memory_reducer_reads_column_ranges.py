import pandas as pd
import numpy as np
import lightgbm as lgb
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

def reduce_mem(df):
    for col in df.columns:
        lo, hi = df[col].min(), df[col].max()
        if lo > np.iinfo(np.int8).min and hi < np.iinfo(np.int8).max:
            df[col] = df[col].astype(np.int8)
        else:
            df[col] = df[col].astype(np.float32)
    return df
train = reduce_mem(pd.read_csv('bank_train.csv'))
X_train, X_test, y_train, y_test = train_test_split(train.drop('target', axis=1), train.target, random_state=7)
m = lgb.LGBMClassifier().fit(X_train, y_train)
print(roc_auc_score(y_test, m.predict_proba(X_test)[:, 1]))
