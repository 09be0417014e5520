import pandas as pd
from imblearn.datasets import make_imbalance
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="late"), df["late"]
X, y = make_imbalance(X, y, sampling_strategy={0: 500, 1: 30}, random_state=0)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # expect: LK302
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
