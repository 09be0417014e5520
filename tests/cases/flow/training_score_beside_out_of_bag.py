import pandas as pd
from sklearn.ensemble import RandomForestClassifier

FOREST = {"n_estimators": 400, "oob_score": True, "random_state": 2}


def summarise(forest, X, y):
    return {"fitted": forest.score(X, y), "out_of_bag": forest.oob_score_}


def main():
    shells = pd.read_csv("data/shells.csv")
    X, y = shells.drop(columns="species"), shells["species"]
    forest = RandomForestClassifier(**FOREST).fit(X, y)
    print(summarise(forest, X, y))


if __name__ == "__main__":
    main()
