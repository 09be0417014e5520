import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def separate(table, label):
    values = table[label].copy()
    del table[label]
    return values


def main():
    dives = pd.read_csv("data/dives.csv")
    X = dives
    y = separate(dives, "air_used")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
