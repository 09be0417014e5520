import pandas as pd
from sklearn.linear_model import Ridge

SUMMARIES = ("mean", "max", "std")


def past_summaries(series, width):
    window = series.rolling(width)
    columns = {name: getattr(window, name)() for name in SUMMARIES}
    return pd.DataFrame(columns).shift(1).fillna(0)


def main():
    calls = pd.read_csv("data/helpline.csv", index_col="day", parse_dates=True)["calls"]
    X = past_summaries(calls, 14)
    model = Ridge().fit(X.loc[:"2022-12-31"], calls.loc[:"2022-12-31"])
    print(model.score(X.loc["2023-01-01":], calls.loc["2023-01-01":]))


if __name__ == "__main__":
    main()
