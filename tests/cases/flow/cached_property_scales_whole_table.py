from functools import cached_property

import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVR


class Vineyard:
    def __init__(self, path):
        self.table = pd.read_csv(path)

    @cached_property
    def inputs(self):
        return MinMaxScaler().fit_transform(self.table.drop(columns="brix"))  # expect: LK101

    @property
    def parts(self):
        return train_test_split(self.inputs, self.table["brix"], random_state=3)


def main():
    X_train, X_test, y_train, y_test = Vineyard("data/grapes.csv").parts
    print(SVR().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
