import pandas as pd
from catboost import CatBoostRegressor
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split


def main():
    tolls = pd.read_csv("data/tolls.csv")
    y = tolls.pop("revenue")
    X_train, X_valid, y_train, y_valid = train_test_split(tolls, y, random_state=2)
    model = CatBoostRegressor(iterations=3000, random_seed=2)
    model.fit(X_train, y_train, eval_set=(X_valid, y_valid), early_stopping_rounds=50)
    print("validation", mean_absolute_error(y_valid, model.predict(X_valid)))
    pd.Series(model.predict(pd.read_csv("data/upcoming.csv"))).to_csv("out/tolls.csv")


if __name__ == "__main__":
    main()
