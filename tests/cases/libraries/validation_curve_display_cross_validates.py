import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import ValidationCurveDisplay

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="default"), df["default"]
m = LogisticRegression().fit(X, y)
ValidationCurveDisplay.from_estimator(m, X, y, param_name="C", param_range=[1, 2])
