import polars as pl
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def read(path):
    wells = pl.scan_csv(path).filter(pl.col("depth") > 0).collect()
    return wells.with_columns(pl.col("salinity").fill_null(strategy="mean"))  # expect: LK101


def main():
    wells = read("data/wells.csv")
    X = wells.select("depth", "salinity").to_numpy()
    y = wells.get_column("flow").to_numpy()
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=1)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
