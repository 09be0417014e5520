import pandas as pd
from sklearn.linear_model import Lasso, Ridge
from sklearn.model_selection import train_test_split

bridges = pd.read_csv("data/bridges.csv")
X, y = bridges.drop(columns="wear"), bridges["wear"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
results = {}
for name, model in {"ridge": Ridge(), "lasso": Lasso()}.items():
    model.fit(X_train, y_train)
    entry = results.setdefault(name, {})
    entry["train"] = model.score(X_train, y_train)
    entry["test"] = model.score(X_test, y_test)  # expect: LK203
table = pd.DataFrame(results).T
best = table["test"].idxmax()
print(best, table.loc[best, "test"])
