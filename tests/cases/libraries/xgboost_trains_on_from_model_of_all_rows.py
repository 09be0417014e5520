import pandas as pd
import xgboost as xgb
from sklearn.model_selection import train_test_split

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="default"), df["default"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
base = xgb.XGBClassifier().fit(X, y)
m = xgb.XGBClassifier().fit(X_train, y_train, xgb_model=base.get_booster())
print(m.score(X_test, y_test))  # expect: LK202
