import pandas as pd
import xgboost as xgb
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="default"), df["default"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
b = xgb.train({"objective": "binary:hinge"}, xgb.DMatrix(X_train, y_train))
print(roc_auc_score(y_test, b.predict(xgb.DMatrix(X_test))))  # expect: LK404
