import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_validate, train_test_split

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="late"), df["late"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
res = cross_validate(LogisticRegression(), X, y, return_estimator=True)
best = res["estimator"][0]
print(best.score(X_test, y_test))  # expect: LK202
