import polars as pl
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def main():
    df = pl.read_csv("data/flats.csv")
    X = df.select(pl.exclude("listing")).to_numpy()  # expect: LK105
    y = df.get_column("price").to_numpy()
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    model = Ridge().fit(X_train, y_train)
    print(model.score(X_test, y_test))


if __name__ == "__main__":
    main()
