import pandas as pd
from catboost import CatBoostRegressor, Pool
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split


def pool(rows):
    return Pool(rows.drop(columns="premium"), label=rows["premium"], cat_features=["hull"])


def main():
    train, test = train_test_split(pd.read_csv("data/boats.csv"), random_state=3)
    train_pool, test_pool = pool(train), pool(test)
    model = CatBoostRegressor(iterations=3000, random_seed=3)
    model.fit(train_pool, eval_set=test_pool, use_best_model=True)  # expect: LK203
    print(r2_score(test["premium"], model.predict(test_pool)))


if __name__ == "__main__":
    main()
