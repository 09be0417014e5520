import pandas as pd
from sklearn.metrics import accuracy_score
from sklearn.semi_supervised import LabelSpreading

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="late"), df["late"]
masked = y.copy()
masked[800:] = -1
m = LabelSpreading().fit(X, masked)
print(accuracy_score(y[800:], m.transduction_[800:]), m.score(X[800:], y[800:]))
