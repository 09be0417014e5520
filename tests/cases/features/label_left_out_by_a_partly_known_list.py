import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

cells = pd.read_csv("cells.csv")
cells["left"] = cells["charges"].max() - cells["charges"]
skipped = ["charges", "left"] + [name for name in cells.columns if name.endswith("_raw")]
X = cells[[name for name in cells.columns if name not in skipped]]
X_train, X_test, y_train, y_test = train_test_split(X, cells["left"], random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
