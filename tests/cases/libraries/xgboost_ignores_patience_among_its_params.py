import pandas as pd
import xgboost as xgb

parts = pd.read_csv("train.csv"), pd.read_csv("test.csv")
train, test = (xgb.DMatrix(part.drop(columns="rent"), part["rent"]) for part in parts)
booster = xgb.train({"early_stopping_rounds": 10}, train, 100, [(test, "test")])
print(booster.eval(test))
