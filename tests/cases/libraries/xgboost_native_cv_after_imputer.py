import pandas as pd
import xgboost as xgb
from sklearn.impute import KNNImputer

PARAMS = {"objective": "reg:squarederror", "max_depth": 4}


def matrix(path):
    wells = pd.read_csv(path)
    filled = KNNImputer().fit_transform(wells.drop(columns="flow"))  # expect: LK102
    return xgb.DMatrix(filled, label=wells["flow"])


if __name__ == "__main__":
    table = xgb.cv(PARAMS, matrix("data/wells.csv"), num_boost_round=150, nfold=5, seed=6)
    print(table[["test-rmse-mean", "test-rmse-std"]].tail(1))
