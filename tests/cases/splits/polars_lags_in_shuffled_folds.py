import polars as pl
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score


def lagged(path):
    pumps = pl.read_csv(path, try_parse_dates=True).sort("timestamp")
    lags = [pl.col("pressure").shift(n).alias(f"pressure_{n}") for n in (1, 2)]
    return pumps.with_columns(lags).drop_nulls()


def main():
    pumps = lagged("data/pumps.csv")
    X, y = pumps.select("pressure_1", "pressure_2").to_numpy(), pumps["pressure"].to_numpy()
    folds = KFold(5, shuffle=True, random_state=0)  # expect: LK303
    scores = cross_val_score(Ridge(), X, y, cv=folds)
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
