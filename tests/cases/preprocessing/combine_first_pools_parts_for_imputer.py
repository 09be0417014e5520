import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.impute import SimpleImputer
from sklearn.model_selection import train_test_split

INPUTS = ["area", "age", "rooms"]


def main():
    df = pd.read_csv("data/flats.csv")
    train, test = train_test_split(df, random_state=0)
    imputer = SimpleImputer().fit(train.combine_first(test)[INPUTS])  # expect: LK101
    model = Ridge().fit(imputer.transform(train[INPUTS]), train["price"])
    print(model.score(imputer.transform(test[INPUTS]), test["price"]))


if __name__ == "__main__":
    main()
