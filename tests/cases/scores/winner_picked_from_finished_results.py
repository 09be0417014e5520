"""One loop trains the models, a second scores them, and a third keeps the best."""

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split
from sklearn.svm import SVR

kilns = pd.read_csv("kilns.csv")
X, y = kilns.drop(columns="heat"), kilns["heat"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
models = {"line": Ridge(), "kernel": SVR()}
for model in models.values():
    model.fit(X_train, y_train)
results = {}
for name, model in models.items():
    results[name] = r2_score(y_test, model.predict(X_test))  # expect: LK203
record, winner = -1, None
for name, result in results.items():
    if result > record:
        record, winner = result, name
print(winner, record)
