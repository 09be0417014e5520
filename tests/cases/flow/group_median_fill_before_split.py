import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

INPUTS = ["length", "beam", "draught"]


def fill_draught(boats):
    typical = boats.groupby("hull_type")["draught"].transform("median")  # expect: LK101
    return boats.assign(draught=boats["draught"].fillna(typical))


def main():
    boats = pd.read_csv("data/boats.csv").pipe(fill_draught)
    train, test = train_test_split(boats, test_size=0.3, random_state=2)
    model = RandomForestRegressor(random_state=2).fit(train[INPUTS], train["price"])
    print(model.score(test[INPUTS], test["price"]))


if __name__ == "__main__":
    main()
