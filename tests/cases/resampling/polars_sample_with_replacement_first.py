import polars as pl
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

INPUTS = ["area", "age", "rooms"]


def main():
    df = pl.read_csv("data/flats.csv")
    df = df.sample(20000, with_replacement=True, seed=0)  # expect: LK104
    X, y = df.select(INPUTS), df["price"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    model = Ridge().fit(X_train, y_train)
    print(model.score(X_test, y_test))


if __name__ == "__main__":
    main()
