import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import make_scorer, roc_auc_score
from sklearn.model_selection import cross_val_score

df = pd.read_csv("data/members.csv")
X, y = df.drop(columns="lapsed"), df["lapsed"]
scorer = make_scorer(roc_auc_score)  # expect: LK404
scores = cross_val_score(LogisticRegression(), X, y, cv=5, scoring=scorer)
print(scores.mean(), scores.std())
