import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import auc, make_scorer, roc_auc_score
from sklearn.model_selection import cross_validate

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="default"), df["default"]
s = {"auc": make_scorer(roc_auc_score), "f": "f1"}  # expect: LK404
print(cross_validate(LogisticRegression(), X, y, scoring=s))
