import pandas as pd
import xgboost as xgb

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="default"), df["default"]
print(xgb.cv({"scale_pos_weight": 9, "objective": "binary:logistic"}, xgb.DMatrix(X, y), 10, 5, True))
