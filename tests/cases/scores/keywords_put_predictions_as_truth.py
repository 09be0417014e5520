import pandas as pd
from sklearn.metrics import mean_absolute_percentage_error
from sklearn.model_selection import train_test_split
from xgboost import XGBRegressor


def main():
    vans = pd.read_csv("data/vans.csv")
    y = vans.pop("fuel")
    X_train, X_test, y_train, y_test = train_test_split(vans, y, random_state=1)
    table = pd.DataFrame({"actual": y_test})
    table["forecast"] = XGBRegressor(random_state=1).fit(X_train, y_train).predict(X_test)
    print(mean_absolute_percentage_error(y_true=table["forecast"], y_pred=table["actual"]))  # expect: LK405


if __name__ == "__main__":
    main()
