from functools import partial, reduce

import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.model_selection import train_test_split


def drop(table, columns):
    return table.drop(columns=columns)


def by_frequency(table, column):
    shares = table[column].value_counts(normalize=True)  # expect: LK101
    return table.assign(**{column: table[column].map(shares)})


def main():
    steps = [partial(drop, columns=["notes"]), partial(by_frequency, column="material")]
    lots = reduce(lambda table, apply: apply(table), steps, pd.read_csv("data/auction.csv"))
    y = lots.pop("hammer_price")
    X_train, X_test, y_train, y_test = train_test_split(lots, y, random_state=2)
    print(GradientBoostingRegressor(random_state=2).fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
