import polars as pl
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def main():
    df = pl.read_csv("data/flats.csv").with_columns(price_log=pl.col("price").log())
    X = df.select(pl.exclude("^price.*$")).to_numpy()
    y = df.get_column("price_log").to_numpy()
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    model = Ridge().fit(X_train, y_train)
    print(model.score(X_test, y_test))


if __name__ == "__main__":
    main()
