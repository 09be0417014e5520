import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, cross_validate

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="late"), df["late"]
cv = KFold(5, shuffle=True, random_state=0)
fitted = cross_validate(LogisticRegression(), X, y, cv=cv, return_estimator=True)["estimator"]
for model, (_, test) in zip(fitted, cv.split(X)):
    X_test, y_test = X.iloc[test], y.iloc[test]
    print(model.score(X_test, y_test))
