import pandas as pd
import xgboost as xgb


def main():
    parts = pd.read_csv("data/gaskets.csv")
    matrix = xgb.DMatrix(parts.drop(columns="blown"), label=parts["blown"])
    print(matrix.num_row(), "gaskets")
    settings = {"objective": "binary:logistic", "scale_pos_weight": 30}
    table = xgb.cv(settings, matrix, num_boost_round=100, nfold=5, metrics="aucpr", seed=3)  # expect: LK302
    print(table[["test-aucpr-mean", "test-aucpr-std"]].iloc[-1])


if __name__ == "__main__":
    main()
