import pandas as pd
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from xgboost import XGBRegressor

train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
watched = [(test[["area"]], test["rent"])]
model = make_pipeline(StandardScaler(), XGBRegressor())
if hasattr(model, "named_steps") and isinstance(model, Pipeline):
    model.fit(train[["area"]], train["rent"])
else:
    model.fit(train[["area"]], train["rent"], eval_set=watched, early_stopping_rounds=5)
print(model.score(test[["area"]], test["rent"]))
