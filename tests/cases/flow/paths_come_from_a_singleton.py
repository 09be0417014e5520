import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


class Paths:
    _only = None

    def __new__(cls):
        if cls._only is None:
            cls._only = super().__new__(cls)
            cls._only.table = "rents.csv"
        return cls._only


rents = pd.read_csv(Paths().table)
train, test = train_test_split(rents, random_state=0)
model = Ridge().fit(train[["area"]], train["rent"])
again = pd.read_csv(Paths().table)
print(model.score(again[["area"]], again["rent"]))  # expect: LK202
