import polars as pl
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def main():
    df = pl.read_parquet("data/flats.parquet")
    df = df.with_columns(pl.col("room_sizes").list.mean().alias("typical"), pl.col("room_sizes").list.max().alias("largest"))
    X, y = df.select("typical", "largest").to_numpy(), df["price"].to_numpy()
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    model = Ridge().fit(X_train, y_train)
    print(model.score(X_test, y_test))


if __name__ == "__main__":
    main()
