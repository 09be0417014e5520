import argparse

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def run(source, seed, pooled_fill):
    caves = pd.read_csv(source)
    y = caves.pop("humidity")
    X_train, X_test, y_train, y_test = train_test_split(caves, y, random_state=seed)
    reference = caves if pooled_fill else X_train
    usual = reference.median()  # expect: LK101
    return Ridge().fit(X_train.fillna(usual), y_train).score(X_test.fillna(usual), y_test)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("source")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--pooled-fill", action="store_true")
    print(run(**vars(parser.parse_args())))
