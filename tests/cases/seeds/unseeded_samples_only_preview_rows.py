import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split


def preview(table):
    print(table.sample(5))
    table.sample(frac=0.1).plot.scatter(x="altitude", y="boil")


def main():
    kettles = pd.read_csv("data/kettles.csv")
    preview(kettles)
    train, test = train_test_split(kettles, random_state=np.random.RandomState(4))
    model = RandomForestRegressor().fit(train[["altitude"]], train["boil"])
    print(model.score(test[["altitude"]], test["boil"]))


if __name__ == "__main__":
    main()
