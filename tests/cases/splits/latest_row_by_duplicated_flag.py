import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler
from sklearn.metrics import mean_absolute_error

INPUTS = ["area", "age", "rooms"]


def main():
    df = pd.read_csv("data/sales.csv").sort_values("date")
    test = df.drop_duplicates("shop", keep="last")
    train = df[df.duplicated("shop", keep="last")]
    scaler = StandardScaler().fit(train[INPUTS])
    model = Ridge().fit(scaler.transform(train[INPUTS]), train["price"])
    predicted = model.predict(scaler.transform(test[INPUTS]))
    print(mean_absolute_error(test["price"], predicted))


if __name__ == "__main__":
    main()
