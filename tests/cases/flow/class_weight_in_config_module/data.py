import pandas as pd
from sklearn.model_selection import train_test_split

from settings import SPLIT


def load():
    bearings = pd.read_csv("data/bearings.csv")
    y = bearings.pop("seized")
    return train_test_split(bearings, y, **SPLIT)  # expect: LK302
