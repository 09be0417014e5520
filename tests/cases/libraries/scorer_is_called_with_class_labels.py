import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import make_scorer, roc_auc_score
from sklearn.model_selection import train_test_split

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="late"), df["late"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
m = LogisticRegression().fit(X_train, y_train)
scorer = make_scorer(roc_auc_score)  # expect: LK404
print(scorer(m, X_test, y_test))
