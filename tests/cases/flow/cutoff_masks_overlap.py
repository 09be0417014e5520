import pandas as pd
from sklearn.ensemble import RandomForestRegressor

INPUTS = ["rainfall", "snowpack"]
LAST_TRAINING_YEAR = 2020
FIRST_TEST_YEAR = 2018


def main():
    seasons = pd.read_csv("data/reservoirs.csv")
    train = seasons[seasons["year"] <= LAST_TRAINING_YEAR]
    test = seasons[seasons["year"] >= FIRST_TEST_YEAR]
    model = RandomForestRegressor(random_state=8).fit(train[INPUTS], train["inflow"])
    print(model.score(test[INPUTS], test["inflow"]))  # expect: LK202


if __name__ == "__main__":
    main()
