import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split


def columns_of(kilns):
    X = kilns[["load", "humidity", "drying_hours", "thickness"]]  # expect: LK105
    y = kilns["drying_hours"]
    return X, y


def main():
    X, y = columns_of(pd.read_csv("data/kilns.csv"))
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=9)
    print(LinearRegression().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
