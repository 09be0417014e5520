import pandas as pd
from sklearn.cluster import KMeans
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import KFold, cross_val_predict


def add_zone(stops):
    zones = KMeans(n_clusters=12, random_state=8)
    zones.fit(stops[["latitude", "longitude"]])  # expect: LK102
    stops["zone"] = zones.labels_


def main():
    stops = pd.read_csv("data/stops.csv")
    add_zone(stops)
    y = stops.pop("boardings")
    folds = KFold(5, shuffle=True, random_state=8)
    guess = cross_val_predict(RandomForestRegressor(random_state=8), stops, y, cv=folds)
    print("mean error", (y - guess).abs().mean())


if __name__ == "__main__":
    main()
