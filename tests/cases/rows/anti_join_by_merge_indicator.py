import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler
from sklearn.metrics import mean_absolute_error

INPUTS = ["area", "age", "rooms"]


def main():
    df = pd.read_csv("data/flats.csv")
    test = df.sample(frac=0.2, random_state=0)
    marked = df.merge(test[["listing"]], on="listing", how="left", indicator=True)
    train = marked[marked["_merge"] == "left_only"]
    scaler = StandardScaler().fit(train[INPUTS])
    model = Ridge().fit(scaler.transform(train[INPUTS]), train["price"])
    predicted = model.predict(scaler.transform(test[INPUTS]))
    print(mean_absolute_error(test["price"], predicted))


if __name__ == "__main__":
    main()
