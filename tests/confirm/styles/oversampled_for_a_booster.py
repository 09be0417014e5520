import pandas as pd
import xgboost as xgb
from imblearn.over_sampling import SMOTE
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split

c = pd.read_csv("data/customers.csv")
X, y = SMOTE(random_state=0).fit_resample(c[["age", "tenure", "charges"]], c["churned"])  # measure: LK104 confirmed
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
b = xgb.train({"objective": "binary:logistic"}, xgb.DMatrix(X_train, label=y_train), 10)
print(f"F1 {f1_score(y_test, b.predict(xgb.DMatrix(X_test)) > 0.5):.4f}")
