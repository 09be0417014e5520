import pandas as pd
from sklearn.linear_model import Ridge


def main():
    hive = pd.read_csv("data/hive.csv", parse_dates=["day"]).sort_values("day")
    hive["humidity"] = hive["humidity"].bfill()
    hive["trend"] = hive["humidity"].rolling(15, center=True).mean()
    hive.plot(x="day", y="trend")
    cut = len(hive) - 90
    X, y = hive[["humidity", "warmth"]], hive["mass"]
    model = Ridge().fit(X.iloc[:cut], y.iloc[:cut])
    print(model.score(X.iloc[cut:], y.iloc[cut:]))


if __name__ == "__main__":
    main()
