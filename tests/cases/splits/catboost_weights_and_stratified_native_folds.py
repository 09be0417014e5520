import pandas as pd
from catboost import Pool, cv


def main():
    parts = pd.read_csv("data/rivets.csv")
    y = parts.pop("loose")
    pool = Pool(parts.fillna({"finish": "unknown"}), y, cat_features=["finish"])
    settings = {"loss_function": "Logloss", "iterations": 200, "scale_pos_weight": 12}
    table = cv(pool, settings, fold_count=5, stratified=True, partition_random_seed=3)
    print(table[["test-Logloss-mean", "test-Logloss-std"]].iloc[-1])


if __name__ == "__main__":
    main()
