import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

FILL = {"age": "median", "size": "mean"}
def fill(rows):
    for column, how in FILL.items():
        rows[column] = rows[column].fillna(getattr(rows[column], how)())  # expect: LK101
    return rows
kilns = pd.read_csv("data/kilns.csv")
X, y = kilns.drop(columns="shrinkage"), kilns["shrinkage"]
X = fill(X)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
