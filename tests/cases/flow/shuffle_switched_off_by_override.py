import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def holdout(*arrays, **overrides):
    options = {"test_size": 0.2, "shuffle": True, "random_state": 6, **overrides}
    if not options["shuffle"]:
        del options["random_state"]
    return train_test_split(*arrays, **options)


def main():
    pollen = pd.read_csv("data/pollen.csv", parse_dates=["day"]).set_index("day")
    X = pd.concat({f"lag{n}": pollen["count"].shift(n) for n in range(1, 4)}, axis=1).fillna(0)
    X_train, X_test, y_train, y_test = holdout(X, pollen["count"], shuffle=False)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
