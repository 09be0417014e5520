import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import make_scorer, roc_auc_score
from sklearn.model_selection import cross_val_score

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="default"), df["default"]
print(cross_val_score(LogisticRegression(), X, y, scoring=make_scorer(roc_auc_score, response_method=["predict_proba", "decision_function"])))
print(cross_val_score(LogisticRegression(), X, y, scoring=make_scorer(roc_auc_score, needs_proba=True)))
