from contextlib import contextmanager

import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import CategoricalNB


@contextmanager
def opened(path):
    with open(path) as handle:
        table = pd.read_csv(handle)
        table["band"] = pd.qcut(table["income"], 5, labels=False)  # expect: LK101
        yield table[["band", "rooms"]], table["tenure"]


def main():
    with opened("data/households.csv") as (X, y):
        X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=1)
    print(CategoricalNB().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
