import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error

INPUTS = ["area", "age", "rooms"]


def main():
    df = pd.read_csv("data/flats.csv")
    early = df["year"] < 2022
    typical = df["area"].where(early).groupby(df["district"]).transform("median")
    df["area"] = df["area"].fillna(typical)
    train, test = df[early], df[~early]
    model = Ridge().fit(train[INPUTS], train["price"])
    predicted = model.predict(test[INPUTS])
    print(mean_absolute_error(test["price"], predicted))


if __name__ == "__main__":
    main()
