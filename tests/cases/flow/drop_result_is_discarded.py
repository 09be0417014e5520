import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split


def inputs_and_label(orchards, label):
    y = orchards[label]
    X = orchards.drop(columns=["remarks"])  # expect: LK105
    X.drop(columns=[label])
    return X, y


def main():
    X, y = inputs_and_label(pd.read_csv("data/orchards.csv"), "tonnes")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=2)
    print(RandomForestRegressor(random_state=2).fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
