import lightgbm as lgb
import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold


def main():
    train, unlabelled = pd.read_csv("data/train.csv"), pd.read_csv("data/test.csv")
    X, y = train.drop(columns="upgraded"), train["upgraded"]
    out_of_fold, blend = np.zeros(len(X)), np.zeros(len(unlabelled))
    for fit, out in StratifiedKFold(5, shuffle=True, random_state=11).split(X, y):
        learn = lgb.Dataset(X.iloc[fit], y.iloc[fit])
        watch = lgb.Dataset(X.iloc[out], y.iloc[out])
        booster = lgb.train({"objective": "binary"}, learn, 900, valid_sets=[learn, watch], callbacks=[lgb.early_stopping(50)])
        out_of_fold[out] = booster.predict(X.iloc[out])
        blend += booster.predict(unlabelled) / 5
    print(roc_auc_score(y, out_of_fold))
    pd.DataFrame({"upgraded": blend}).to_csv("out/submission.csv")


if __name__ == "__main__":
    main()
