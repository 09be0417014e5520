import pandas as pd
from sklearn.linear_model import Lasso, Ridge
from sklearn.model_selection import KFold, cross_val_score, train_test_split

bakeries = pd.read_csv("data/bakeries.csv")
X, y = bakeries.drop(columns="waste"), bakeries["waste"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
rows = []
for name, model in {"ridge": Ridge(), "lasso": Lasso()}.items():
    folds = cross_val_score(model, X_train, y_train, cv=KFold(5, shuffle=True, random_state=0))
    model.fit(X_train, y_train)
    rows.append({"name": name, "cv": folds.mean(), "sd": folds.std(), "test": model.score(X_test, y_test)})
table = pd.DataFrame(rows).set_index("name")
winner = table["cv"].idxmax()
print(winner, table.loc[winner, "test"])
