import pandas as pd
from sklearn.ensemble import RandomForestRegressor


def main():
    known = pd.read_csv("data/train.csv")
    unknown = pd.read_csv("data/test.csv")
    y = known.pop("rent")
    both = pd.concat([known.assign(known=True), unknown.assign(known=False)])
    both["area"] = both["area"].fillna(both["area"].median())
    X = both[both["known"]].drop(columns="known")
    X_new = both[~both["known"]].drop(columns="known")
    model = RandomForestRegressor(random_state=5).fit(X, y)
    pd.DataFrame({"rent": model.predict(X_new)}).to_csv("out/submission.csv")


if __name__ == "__main__":
    main()
