import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

from .shifting import frame


def main():
    X = frame(pd.read_csv("data/port.csv", parse_dates=["date"]))
    y = X.pop("grows")
    X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
    print(LogisticRegression(class_weight="balanced").fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
