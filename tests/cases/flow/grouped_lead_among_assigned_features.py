import pandas as pd
from sklearn.linear_model import Ridge

INPUTS = ["wind", "wind_change"]


def featurise(weather):
    return (
        weather.sort_values("date")
        .assign(wind_change=lambda t: t.groupby("region")["wind"].diff(periods=-1))  # expect: LK106
        .dropna()
    )


def main():
    weather = featurise(pd.read_csv("data/smog.csv", parse_dates=["date"]))
    early = weather["date"] < "2024-01-01"
    model = Ridge().fit(weather.loc[early, INPUTS], weather.loc[early, "ozone"])
    print(model.score(weather.loc[~early, INPUTS], weather.loc[~early, "ozone"]))


if __name__ == "__main__":
    main()
