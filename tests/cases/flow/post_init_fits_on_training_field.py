from dataclasses import dataclass, field

import pandas as pd
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


@dataclass
class Prepared:
    train: pd.DataFrame
    test: pd.DataFrame
    imputer: SimpleImputer = field(default_factory=SimpleImputer)

    def __post_init__(self):
        self.imputer.fit(self.train.drop(columns="milk"))

    def __getitem__(self, name):
        rows = getattr(self, name)
        return self.imputer.transform(rows.drop(columns="milk")), rows["milk"]


def main():
    data = Prepared(*train_test_split(pd.read_csv("data/goats.csv"), random_state=1))
    print(Ridge().fit(*data["train"]).score(*data["test"]))


if __name__ == "__main__":
    main()
