import catboost as cb
import pandas as pd
from imblearn.over_sampling import RandomOverSampler

PARAMS = {"loss_function": "Logloss", "iterations": 250, "random_seed": 0}


def main():
    cables = pd.read_csv("data/cables.csv")
    X, y = cables.drop(columns="faulted"), cables["faulted"]
    X, y = RandomOverSampler(random_state=0).fit_resample(X, y)  # expect: LK104
    table = cb.cv(cb.Pool(X, y), PARAMS, fold_count=5, stratified=True, partition_random_seed=0)
    print(table[["test-Logloss-mean", "test-Logloss-std"]].iloc[-1])


if __name__ == "__main__":
    main()
