import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def load(path):
    return (
        pd.read_csv(path)
        .dropna()
        .assign(age_band=lambda t: pd.qcut(t["hull_age"], 5, labels=False))  # expect: LK101
        .drop(columns="hull_age")
    )


def main():
    boats = load("data/boats.csv")
    train, test = train_test_split(boats, random_state=3)
    model = Ridge().fit(train[["age_band", "beam"]], train["premium"])
    print(model.score(test[["age_band", "beam"]], test["premium"]))


if __name__ == "__main__":
    main()
