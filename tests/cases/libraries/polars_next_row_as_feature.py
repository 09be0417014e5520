import polars as pl
from sklearn.linear_model import Ridge

INPUTS = ["pressure_before", "pressure_after"]


def main():
    readings = pl.read_csv("data/barometer.csv", try_parse_dates=True).sort("timestamp")
    readings = readings.with_columns(
        pressure_before=pl.col("pressure").shift(1),
        pressure_after=pl.col("pressure").shift(-1),  # expect: LK106
    ).drop_nulls()
    cut = int(len(readings) * 0.75)
    train, test = readings[:cut], readings[cut:]
    model = Ridge().fit(train.select(INPUTS), train["gust"])
    print(model.score(test.select(INPUTS), test["gust"]))


if __name__ == "__main__":
    main()
