import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier


def main():
    pings = pd.read_csv("data/pings.csv")
    print(pings["device_id"].value_counts().describe())
    usage = pings.groupby("device_id").agg(drain=("drain", "mean"), drops=("dropped", "sum")).reset_index()
    devices = pd.read_csv("data/devices.csv").merge(usage, on="device_id")
    X, y = devices[["drain", "drops"]], devices["replaced"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
    print(DecisionTreeClassifier(random_state=0).fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
