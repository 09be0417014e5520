import sys

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

if len(sys.argv) > 1:
    table = pd.read_csv("small.csv")
else:
    table = pd.read_csv("large.csv")
    table[["age"]] = StandardScaler().fit_transform(table[["age"]])  # expect: LK101

X, y = table.drop(columns="price"), table["price"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
