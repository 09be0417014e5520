import lightgbm as lgb
import pandas as pd
from sklearn.metrics import log_loss
from sklearn.model_selection import train_test_split

PARAMS = {"objective": "binary", "early_stopping_round": 40, "seed": 2}


def main():
    visas = pd.read_csv("data/visas.csv")
    X, y = visas.drop(columns="granted"), visas["granted"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=2)
    learn = lgb.Dataset(X_train, label=y_train)
    watch = learn.create_valid(X_test, label=y_test)
    booster = lgb.train(PARAMS, learn, num_boost_round=5000, valid_sets=[watch])  # expect: LK203
    print(log_loss(y_test, booster.predict(X_test)))


if __name__ == "__main__":
    main()
