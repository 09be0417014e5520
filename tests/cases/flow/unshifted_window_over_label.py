import pandas as pd
from sklearn.linear_model import Ridge


class Features:
    def __init__(self, label, width):
        self.label, self.width = label, width

    def build(self, days):
        out = pd.DataFrame(index=days.index)
        out["yesterday"] = days[self.label].shift(1)
        out["trend"] = days[self.label].rolling(self.width).mean()  # expect: LK105
        return out.fillna(0), days[self.label]


def main():
    days = pd.read_csv("data/museum.csv", index_col="day", parse_dates=True)
    X, y = Features("visitors", 7).build(days)
    print(Ridge().fit(X[:-60], y[:-60]).score(X[-60:], y[-60:]))


if __name__ == "__main__":
    main()
