import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.model_selection import train_test_split

LABEL = "premium"
REPORT_ONLY = {"premium_per_room"}


def main():
    homes = pd.read_csv("data/policies.csv")
    homes["premium_per_room"] = homes[LABEL] / homes["rooms"]
    print(homes["premium_per_room"].describe())
    inputs = [name for name in homes.columns if name != LABEL and name not in REPORT_ONLY]
    train, test = train_test_split(homes, random_state=3)
    model = GradientBoostingRegressor(random_state=3).fit(train[inputs], train[LABEL])
    print(model.score(test[inputs], test[LABEL]))


if __name__ == "__main__":
    main()
