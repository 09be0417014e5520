import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def busiest_hour(path):
    footfall = pd.read_csv(path, parse_dates=["time"]).sort_values("time").set_index("time")
    return footfall["people"].rolling(4).mean().idxmax()


def main():
    print(busiest_hour("data/footfall.csv"))
    exhibits = pd.read_csv("data/exhibits.csv")
    y = exhibits.pop("dwell")
    X_train, X_test, y_train, y_test = train_test_split(exhibits, y, random_state=0)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
