import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split


def tidy(meals):
    first, third = meals["grams"].quantile([0.25, 0.75])
    reach = 1.5 * (third - first)
    meals = meals[meals["grams"].between(first - reach, third + reach)].copy()
    meals["salt"] = meals["salt"].clip(upper=meals["salt"].quantile(0.99))
    return meals.loc[:, meals.isna().mean() < 0.5].fillna(0)


def main():
    meals = tidy(pd.read_csv("data/meals.csv"))
    y = meals.pop("energy")
    X_train, X_test, y_train, y_test = train_test_split(meals, y, random_state=7)
    print(LinearRegression().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
