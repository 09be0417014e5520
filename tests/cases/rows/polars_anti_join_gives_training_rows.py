import polars as pl
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler
from sklearn.metrics import mean_absolute_error

INPUTS = ["area", "age", "rooms"]


def main():
    df = pl.read_csv("data/flats.csv").with_row_index("row")
    test = df.sample(fraction=0.2, seed=1)
    train = df.join(test, on="row", how="anti")
    scaler = StandardScaler().fit(train[INPUTS])
    model = Ridge().fit(scaler.transform(train[INPUTS]), train["price"])
    predicted = model.predict(scaler.transform(test[INPUTS]))
    print(mean_absolute_error(test["price"], predicted))


if __name__ == "__main__":
    main()
