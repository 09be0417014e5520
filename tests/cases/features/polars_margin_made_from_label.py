import polars as pl
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split
from xgboost import XGBRegressor


def enrich(lots):
    return lots.with_columns((pl.col("hammer") - pl.col("estimate")).alias("surprise"))  # expect: LK105


def main():
    lots = enrich(pl.read_parquet("data/auction.parquet"))
    X, y = lots.drop("hammer").to_numpy(), lots["hammer"].to_numpy()
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
    model = XGBRegressor(random_state=4).fit(X_train, y_train)
    print(mean_absolute_error(y_test, model.predict(X_test)))


if __name__ == "__main__":
    main()
