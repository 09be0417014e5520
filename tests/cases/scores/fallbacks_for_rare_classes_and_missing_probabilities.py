import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

wells = pd.read_csv("wells.csv")
X, y = wells.drop(columns="dry"), wells["dry"]
try:
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
except ValueError:
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = LogisticRegression(class_weight="balanced").fit(X_train, y_train)
if hasattr(model, "predict_proba"):
    print(roc_auc_score(y_test, model.predict_proba(X_test)[:, 1]))
else:
    print(roc_auc_score(y_test, model.predict(X_test)))
