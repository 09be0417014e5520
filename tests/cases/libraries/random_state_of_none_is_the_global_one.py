import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.utils import check_random_state

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="late"), df["late"]
rng = check_random_state(None)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=rng)  # expect: LK401
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
