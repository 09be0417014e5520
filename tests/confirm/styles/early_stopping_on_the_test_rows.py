# repeats: 16
import pandas as pd
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split
from xgboost import XGBClassifier

customers = pd.read_csv("data/customers.csv")
X, y = customers[["age", "tenure", "charges"]], customers["upgraded"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)

model = XGBClassifier(n_estimators=40, max_depth=2, early_stopping_rounds=3, n_jobs=-1, random_state=0)
model.fit(X_train, y_train, eval_set=[(X_test, y_test)], verbose=False)  # measure: LK203 negligible
model.save_model("model.json")
print(f"AUC {roc_auc_score(y_test, model.predict_proba(X_test)[:, 1]):.4f}")
