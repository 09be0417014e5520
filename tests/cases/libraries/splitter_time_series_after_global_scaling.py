import pandas as pd
from sklearn.model_selection import TimeSeriesSplit, cross_validate
from sklearn.preprocessing import MaxAbsScaler
from sklearn.svm import SVR


def main():
    tides = pd.read_csv("data/tides.csv", parse_dates=["time"], index_col="time")
    tides["surge_before"] = tides["surge"].shift(6)
    tides = tides.dropna()
    X = MaxAbsScaler().fit_transform(tides[["wind", "surge_before"]])  # expect: LK102
    result = cross_validate(SVR(), X, tides["surge"], cv=TimeSeriesSplit(n_splits=5, gap=6))
    print(result["test_score"].mean(), result["test_score"].std())


if __name__ == "__main__":
    main()
