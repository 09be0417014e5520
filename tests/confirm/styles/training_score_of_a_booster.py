import lightgbm as lgb
import pandas as pd
from sklearn.metrics import roc_auc_score

customers = pd.read_csv("data/customers.csv")
X, y = customers[["age", "tenure", "charges"]], customers["upgraded"]
settings = {"objective": "binary", "min_data_in_leaf": 3, "verbose": -1, "seed": 0}
booster = lgb.train(settings, lgb.Dataset(X, label=y), num_boost_round=10)
booster.save_model("booster.txt")
print(f"AUC {roc_auc_score(y, booster.predict(X)):.4f}")  # measure: LK201 confirmed
