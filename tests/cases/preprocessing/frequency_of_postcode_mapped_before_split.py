import pandas as pd
from lightgbm import LGBMRegressor
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split


def popularity(column):
    shares = column.value_counts(normalize=True)  # expect: LK101
    return column.map(shares)


def main():
    homes = pd.read_csv("data/homes.csv")
    homes["postcode"] = popularity(homes["postcode"])
    y = homes.pop("heating_bill")
    X_train, X_test, y_train, y_test = train_test_split(homes, y, random_state=8)
    model = LGBMRegressor(random_state=8).fit(X_train, y_train)
    print(mean_absolute_error(y_test, model.predict(X_test)))


if __name__ == "__main__":
    main()
