import polars as pl
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.model_selection import train_test_split


def enrich(books):
    return books.with_columns(
        pl.col("pages").log().alias("log_pages"),
        pl.col("sales").mean().over("genre").alias("genre_sales"),  # expect: LK101
    )


def main():
    books = enrich(pl.scan_csv("data/books.csv")).collect()
    X, y = books.select("log_pages", "genre_sales"), books.get_column("sales")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    print(HistGradientBoostingRegressor(random_state=0).fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
