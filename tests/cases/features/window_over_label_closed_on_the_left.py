import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import TimeSeriesSplit, cross_val_score


def main():
    df = pd.read_csv("data/sales.csv", index_col="day", parse_dates=True)
    df["week"] = df["sold"].rolling("7D", closed="left").mean()
    X, y = df[["week", "promo"]], df["sold"]
    print(cross_val_score(Ridge(), X, y, cv=TimeSeriesSplit(5)))


if __name__ == "__main__":
    main()
