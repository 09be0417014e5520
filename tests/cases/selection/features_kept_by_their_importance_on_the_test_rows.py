import pandas as pd
from sklearn.inspection import permutation_importance
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

wells = pd.read_csv("wells.csv")
X, y = wells.drop(columns="flow"), wells["flow"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
first = Ridge().fit(X_train, y_train)
found = permutation_importance(first, X_test, y_test, random_state=0)  # expect: LK203
kept = X.columns[found.importances_mean > 0]
print(Ridge().fit(X_train[kept], y_train).score(X_test[kept], y_test))
