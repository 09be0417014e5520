import pandas as pd
from sklearn.calibration import CalibratedClassifierCV
from sklearn.linear_model import LogisticRegression

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="default"), df["default"]
m = CalibratedClassifierCV(LogisticRegression()).fit(X, y)
print(m.score(X, y))  # expect: LK201
