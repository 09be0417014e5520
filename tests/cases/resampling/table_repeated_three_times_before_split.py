import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

COPIES = 3


def enlarge(table):
    return pd.concat([table] * COPIES, ignore_index=True)  # expect: LK104


def main():
    glazes = enlarge(pd.read_csv("data/glazes.csv"))
    train, test = train_test_split(glazes, random_state=2)
    model = RandomForestRegressor(random_state=2).fit(train.drop(columns="sheen"), train["sheen"])
    print(model.score(test.drop(columns="sheen"), test["sheen"]))


if __name__ == "__main__":
    main()
