import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import recall_score
from sklearn.model_selection import train_test_split


def main():
    air = pd.read_csv("data/air.csv", parse_dates=["date"]).sort_values("date")
    air["ozone_week"] = air["ozone"].rolling(7).mean()
    air = air.dropna()
    X, y = air[["ozone_week", "heat"]], air["smog_alert"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, shuffle=False)
    model = LogisticRegression(class_weight="balanced").fit(X_train, y_train)
    print(recall_score(y_test, model.predict(X_test)))


if __name__ == "__main__":
    main()
