import pandas as pd
from sklearn.ensemble import ExtraTreesRegressor
from sklearn.model_selection import train_test_split


def main():
    weddings = pd.read_csv("data/weddings.csv", parse_dates=["date"])
    weddings["month"] = weddings["date"].dt.month
    weddings["weekday"] = weddings["date"].dt.dayofweek
    weddings.set_index("date")["bill"].rolling("30D").mean().plot()
    X, y = weddings[["month", "weekday", "guests"]], weddings["bill"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # expect-note: LK303
    print(ExtraTreesRegressor(random_state=0).fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
