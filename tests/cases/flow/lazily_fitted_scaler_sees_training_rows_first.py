import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import RobustScaler
from sklearn.svm import SVR


class Inputs:
    def __init__(self):
        self._scaler = None

    def of(self, rows):
        if self._scaler is None:
            self._scaler = RobustScaler().fit(rows)
        return self._scaler.transform(rows)


def main():
    lifts = pd.read_csv("data/lifts.csv")
    y = lifts.pop("waiting")
    X_train, X_test, y_train, y_test = train_test_split(lifts, y, random_state=2)
    inputs = Inputs()
    model = SVR().fit(inputs.of(X_train), y_train)
    print(model.score(inputs.of(X_test), y_test))


if __name__ == "__main__":
    main()
