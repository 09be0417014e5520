import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sktime.transformations.series.summarize import WindowSummarizer

y = pd.read_csv("a.csv")["y"]
X = WindowSummarizer(lag_feature={"lag": [1, 2]}).fit_transform(y)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # expect: LK303
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
