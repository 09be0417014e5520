from dataclasses import dataclass, field

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


@dataclass
class Schema:
    label: str = "lifetime"
    inputs: list[str] = field(default_factory=lambda: ["voltage", "cycles"])


def main():
    schema = Schema()
    cells = pd.read_csv("data/cells.csv")
    cells["list_price"] = cells["list_price"].fillna(cells["list_price"].median())
    print(cells["list_price"].describe())
    train, test = train_test_split(cells, random_state=3)
    model = Ridge().fit(train[schema.inputs], train[schema.label])
    print(model.score(test[schema.inputs], test[schema.label]))


if __name__ == "__main__":
    main()
