import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import TimeSeriesSplit, cross_val_score


def features(ferry):
    ferry = ferry.sort_values("date")
    ferry["recent"] = ferry["passengers"].rolling(window=7).mean()  # expect: LK105
    ferry["last_week"] = ferry["passengers"].shift(7)
    return ferry.dropna()


def main():
    ferry = features(pd.read_csv("data/ferry.csv", parse_dates=["date"]))
    X, y = ferry[["recent", "last_week"]], ferry["passengers"]
    scores = cross_val_score(Ridge(), X, y, cv=TimeSeriesSplit(5))
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
