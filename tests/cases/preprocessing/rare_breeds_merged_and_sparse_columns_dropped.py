import pandas as pd
from sklearn.model_selection import train_test_split
from xgboost import XGBRegressor


def tidy(dogs):
    counts = dogs["breed"].value_counts()
    rare = counts[counts < 20].index
    dogs.loc[dogs["breed"].isin(rare), "breed"] = "other"
    gaps = dogs.isna().mean()
    return dogs.drop(columns=gaps[gaps > 0.6].index)


def main():
    dogs = pd.get_dummies(tidy(pd.read_csv("data/dogs.csv")))
    y = dogs.pop("lifespan")
    X_train, X_test, y_train, y_test = train_test_split(dogs, y, random_state=8)
    print(XGBRegressor(random_state=8).fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
