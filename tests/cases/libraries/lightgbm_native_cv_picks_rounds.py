import lightgbm as lgb
import pandas as pd
from sklearn.metrics import average_precision_score
from sklearn.model_selection import train_test_split

PARAMS = {"objective": "binary", "metric": "auc", "is_unbalance": True, "seed": 0}


def main():
    meters = pd.read_csv("data/meters.csv")
    X, y = meters.drop(columns="tampered"), meters["tampered"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
    learn = lgb.Dataset(X_train, y_train, free_raw_data=False)
    curve = lgb.cv(PARAMS, learn, 1000, nfold=5, seed=0, callbacks=[lgb.early_stopping(30)])
    booster = lgb.train(PARAMS, learn, len(curve["valid auc-mean"]))
    print(average_precision_score(y_test, booster.predict(X_test)))


if __name__ == "__main__":
    main()
