import lightgbm as lgb
import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="late"), df["late"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
r = lgb.cv({"objective": "binary"}, lgb.Dataset(X_train, y_train), return_cvbooster=True, callbacks=[lgb.early_stopping(5)])
print(max(r["valid auc-mean"]), roc_auc_score(y_test, np.mean(r["cvbooster"].predict(X_test), axis=0)))
