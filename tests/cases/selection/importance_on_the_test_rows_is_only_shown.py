import pandas as pd
from sklearn.inspection import permutation_importance
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

wells = pd.read_csv("wells.csv")
X, y = wells.drop(columns="flow"), wells["flow"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
first = Ridge().fit(X_train, y_train)
found = permutation_importance(first, X_test, y_test, random_state=0)
print(X_test.columns[found.importances_mean.argsort()], first.score(X_test, y_test))

X_fit, X_probe, y_fit, y_probe = train_test_split(X_train, y_train, random_state=1)
found = permutation_importance(Ridge().fit(X_fit, y_fit), X_probe, y_probe, random_state=0)
kept = X.columns[found.importances_mean > 0]
second = Ridge().fit(X_fit[kept], y_fit)
print(second.score(X_probe[kept], y_probe), second.score(X_test[kept], y_test))
