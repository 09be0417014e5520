import copy

import pandas as pd
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.model_selection import train_test_split


class Survey:
    def __init__(self, path):
        self.table = pd.read_csv(path)

    def fill(self):
        self.table = self.table.fillna(self.table.mean())
        return self


def main():
    survey = Survey("data/commutes.csv")
    copy.deepcopy(survey).fill().table.hist()
    X, y = survey.table.drop(columns="minutes"), survey.table["minutes"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=2)
    model = HistGradientBoostingRegressor(random_state=2).fit(X_train, y_train)
    print(model.score(X_test, y_test))


if __name__ == "__main__":
    main()
