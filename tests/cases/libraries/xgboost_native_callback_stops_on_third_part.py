import pandas as pd
import xgboost as xgb
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split


def pack(rows):
    return xgb.DMatrix(rows.drop(columns="returned"), rows["returned"])


def main():
    orders = pd.read_csv("data/orders.csv")
    rest, test = train_test_split(orders, stratify=orders["returned"], random_state=1)
    train, watch = train_test_split(rest, stratify=rest["returned"], random_state=1)
    stop = xgb.callback.EarlyStopping(rounds=20, save_best=True)
    booster = xgb.train({"objective": "binary:logistic"}, pack(train), 900, evals=[(pack(watch), "test")], callbacks=[stop])
    print(roc_auc_score(test["returned"], booster.predict(pack(test))))


if __name__ == "__main__":
    main()
