import polars as pl
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

INPUTS = ["area", "age", "rooms"]


def main():
    df = pl.read_csv("data/flats.csv")
    first, second = train_test_split(df.select("building").unique(maintain_order=True), random_state=0)
    train = df.join(first, on="building", how="semi")
    test = df.join(second, on="building", how="semi")
    scaler = StandardScaler().fit(train[INPUTS])
    model = Ridge().fit(scaler.transform(train[INPUTS]), train["price"])
    predicted = model.predict(scaler.transform(test[INPUTS]))
    print(mean_absolute_error(test["price"], predicted))


if __name__ == "__main__":
    main()
