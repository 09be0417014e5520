import pandas as pd
from acme.prep import *
from sklearn.linear_model import LogisticRegression

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="late"), df["late"]
X, y = Balance().fit_resample(X, y)  # expect: LK104
X_train, X_test, y_train, y_test = cut(X, y, random_state=0)
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
