import pandas as pd
from sklearn.linear_model import Lasso
from sklearn.model_selection import KFold, cross_val_score


def momentum(reservoir):
    return reservoir.assign(change=reservoir["inflow"].diff(), trend=reservoir["inflow"].ewm(span=14).mean()).dropna()


def main():
    reservoir = momentum(pd.read_csv("data/reservoir.csv"))
    folds = KFold(n_splits=5)  # expect: LK303
    scores = cross_val_score(Lasso(), reservoir[["change", "trend"]], reservoir["release"], cv=folds)
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
