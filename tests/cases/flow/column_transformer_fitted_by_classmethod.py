import pandas as pd
from sklearn.compose import ColumnTransformer
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import OneHotEncoder, StandardScaler


class Design:
    def __init__(self, columns):
        self.columns = columns

    @classmethod
    def from_rows(cls, rows):
        steps = [("kind", OneHotEncoder(), ["resort"]), ("size", StandardScaler(), ["beds"])]
        return cls(ColumnTransformer(steps).fit(rows))  # expect: LK101

    def matrix(self, rows):
        return self.columns.transform(rows), rows["nightly"]


def main():
    cabins = pd.read_csv("data/cabins.csv")
    train, test = train_test_split(cabins, random_state=1)
    design = Design.from_rows(cabins)
    print(Ridge().fit(*design.matrix(train)).score(*design.matrix(test)))


if __name__ == "__main__":
    main()
