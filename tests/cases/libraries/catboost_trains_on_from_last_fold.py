import catboost as cb
import pandas as pd
from sklearn.model_selection import StratifiedKFold

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="default"), df["default"]
prev = None
for a, t in StratifiedKFold(5).split(X, y):
    m = cb.CatBoostClassifier()
    m.fit(X.iloc[a], y.iloc[a], init_model=prev)
    prev = m
    print(m.score(X.iloc[t], y.iloc[t]))  # expect: LK202
