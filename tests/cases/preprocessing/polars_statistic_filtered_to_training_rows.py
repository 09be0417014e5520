import polars as pl
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error

INPUTS = ["area", "age", "rooms"]


def main():
    df = pl.read_csv("data/flats.csv")
    early = pl.col("year") < 2022
    df = df.with_columns(pl.col("area").fill_null(pl.col("area").filter(early).median()))
    train, test = df.filter(early), df.filter(early.not_())
    model = Ridge().fit(train[INPUTS], train["price"])
    predicted = model.predict(test[INPUTS])
    print(mean_absolute_error(test["price"], predicted))


if __name__ == "__main__":
    main()
