import lightgbm as lgb
import pandas as pd
from sklearn.metrics import average_precision_score

PARAMS = {"objective": "binary", "is_unbalance": True, "seed": 0}
INPUTS = ["altitude", "dryness", "wind"]


def main():
    parcels = pd.read_csv("data/woodland.csv")
    test = parcels.sample(frac=0.2, random_state=0)  # expect: LK302
    train = parcels.drop(index=test.index)
    booster = lgb.train(PARAMS, lgb.Dataset(train[INPUTS], train["burnt"]))
    print(average_precision_score(test["burnt"], booster.predict(test[INPUTS])))


if __name__ == "__main__":
    main()
