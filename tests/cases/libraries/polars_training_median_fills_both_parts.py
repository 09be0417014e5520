from datetime import date

import polars as pl
from sklearn.linear_model import PoissonRegressor

INPUTS = ["rain", "hires_before"]


def main():
    days = pl.read_parquet("data/bike_hire.parquet").sort("date")
    days = days.with_columns(pl.col("hires").shift(1).fill_null(0).alias("hires_before"))
    train = days.filter(pl.col("date") < date(2024, 1, 1))
    test = days.filter(pl.col("date") >= date(2024, 1, 1))
    usual = train["rain"].median()
    train, test = (part.with_columns(pl.col("rain").fill_null(usual)) for part in (train, test))
    model = PoissonRegressor().fit(train[INPUTS].to_numpy(), train["hires"].to_numpy())
    print(model.score(test[INPUTS].to_numpy(), test["hires"].to_numpy()))


if __name__ == "__main__":
    main()
