import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import TimeSeriesSplit, cross_val_score


def main():
    df = pd.read_csv("data/sales.csv").sort_values("date")
    df["sold_before"] = df.groupby("shop")["sold"].cumsum() - df["sold"]
    X, y = df[["sold_before", "promo"]], df["sold"]
    print(cross_val_score(Ridge(), X, y, cv=TimeSeriesSplit(5)))


if __name__ == "__main__":
    main()
