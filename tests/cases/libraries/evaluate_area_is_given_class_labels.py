import evaluate
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="late"), df["late"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
m = LogisticRegression().fit(X_train, y_train)
auc = evaluate.load("roc_auc")
print(auc.compute(references=y_test, prediction_scores=m.predict(X_test)))  # expect: LK404
