import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.impute import SimpleImputer
from sklearn.metrics import mean_absolute_error

INPUTS = ["area", "age", "rooms"]


def main():
    df = pd.read_csv("data/flats.csv")
    df[INPUTS] = SimpleImputer().fit_transform(df[INPUTS])  # expect: LK101
    parts = df.groupby("partition")
    train, test = parts.get_group("train"), parts.get_group("test")
    model = Ridge().fit(train[INPUTS], train["price"])
    predicted = model.predict(test[INPUTS])
    print(mean_absolute_error(test["price"], predicted))


if __name__ == "__main__":
    main()
