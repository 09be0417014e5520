from collections import namedtuple

import pandas as pd
from sklearn.linear_model import Lasso, Ridge
from sklearn.model_selection import train_test_split
from sklearn.svm import SVR

Data = namedtuple("Data", "X_train X_test y_train y_test")


def main():
    cheeses = pd.read_csv("data/cheeses.csv")
    firmness = cheeses.pop("firmness")
    data = Data._make(train_test_split(cheeses, firmness, random_state=3))
    models = [model.fit(data.X_train, data.y_train) for model in (Ridge(), Lasso(), SVR())]
    winner = max(models, key=lambda model: model.score(data.X_test, data.y_test))  # expect: LK203
    print(winner, winner.score(data.X_test, data.y_test))


if __name__ == "__main__":
    main()
