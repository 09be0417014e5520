import pandas as pd
from imblearn.over_sampling import SMOTE
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

valves = pd.read_csv("data/valves.csv")
X, y = valves.drop(columns="stuck"), valves["stuck"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=4)
parts = {"train_main": (X_train, y_train), "test_main": (X_test, y_test)}
for name in list(parts):
    if name.startswith("train"):
        parts[name] = SMOTE(random_state=0).fit_resample(*parts[name])
model = LogisticRegression().fit(*parts["train_main"])
print(model.score(*parts["test_main"]))
