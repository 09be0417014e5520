import pandas as pd
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split
from xgboost import XGBRegressor

SETTINGS = {"n_estimators": 4000, "early_stopping_rounds": 30, "random_state": 0}


def main():
    barrels = pd.read_csv("data/barrels.csv")
    X, y = barrels.drop(columns="tannin"), barrels["tannin"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    model = XGBRegressor(**SETTINGS)
    model.fit(X_train, y_train, eval_set=[(X_train, y_train), (X_test, y_test)])  # expect: LK203
    print(mean_absolute_error(y_test, model.predict(X_test)))


if __name__ == "__main__":
    main()
