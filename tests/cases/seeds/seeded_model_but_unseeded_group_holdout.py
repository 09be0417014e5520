import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import GroupShuffleSplit

SEED = 12


def main():
    laps = pd.read_csv("data/swims.csv")
    X, y = laps[["strokes", "turn"]], laps["seconds"]
    splitter = GroupShuffleSplit(n_splits=1, test_size=0.2)  # expect: LK401
    fit, out = next(splitter.split(X, y, laps["athlete_id"]))
    model = RandomForestRegressor(random_state=SEED).fit(X.iloc[fit], y.iloc[fit])
    print(model.score(X.iloc[out], y.iloc[out]))


if __name__ == "__main__":
    main()
