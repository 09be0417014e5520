import catboost as cb
import pandas as pd
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="default"), df["default"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
m = cb.CatBoost({"loss_function": "Logloss"}).fit(X_train, y_train)
print(roc_auc_score(y_test, m.predict(X_test)))
print(roc_auc_score(y_test, m.predict(X_test, prediction_type="Class")))  # expect: LK404
