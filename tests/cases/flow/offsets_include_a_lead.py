import pandas as pd
from sklearn.linear_model import Ridge

OFFSETS = (2, 1, -1)


def with_neighbours(tides):
    for offset in OFFSETS:
        tides[f"pressure_{offset}"] = tides["pressure"].shift(offset)  # expect: LK106
    return tides.dropna()


def main():
    tides = pd.read_csv("data/tides.csv", parse_dates=["time"], index_col="time").sort_index()
    tides = with_neighbours(tides)
    X, y = tides.drop(columns="surge"), tides["surge"]
    cut = int(0.8 * len(X))
    model = Ridge().fit(X.iloc[:cut], y.iloc[:cut])
    print(model.score(X.iloc[cut:], y.iloc[cut:]))


if __name__ == "__main__":
    main()
