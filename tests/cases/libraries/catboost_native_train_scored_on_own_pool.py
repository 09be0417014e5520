import catboost
import pandas as pd
from sklearn.metrics import mean_absolute_error

PARAMS = {"loss_function": "MAE", "depth": 8, "random_seed": 1}


def build(kilns):
    pool = catboost.Pool(data=kilns.drop(columns="shrinkage"), label=kilns["shrinkage"])
    model = catboost.train(pool=pool, params=PARAMS)
    print("error", mean_absolute_error(kilns["shrinkage"], model.predict(pool)))  # expect: LK201
    return model


if __name__ == "__main__":
    build(pd.read_csv("data/kilns.csv")).save_model("out/kilns.cbm")
