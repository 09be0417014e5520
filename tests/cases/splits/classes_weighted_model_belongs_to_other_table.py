import pandas as pd
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.model_selection import train_test_split


def cancellations():
    trips = pd.read_csv("data/cancellations.csv")
    y = trips.pop("cancelled")
    X_train, X_test, y_train, y_test = train_test_split(trips, y, stratify=y, random_state=0)
    model = RandomForestClassifier(class_weight="balanced_subsample", random_state=0)
    return model.fit(X_train, y_train).score(X_test, y_test)


def delays():
    trips = pd.read_csv("data/delays.csv")
    y = trips.pop("minutes_late")
    X_train, X_test, y_train, y_test = train_test_split(trips, y, random_state=0)
    return RandomForestRegressor(random_state=0).fit(X_train, y_train).score(X_test, y_test)


if __name__ == "__main__":
    print(cancellations(), delays())
