import pandas as pd
from settings import SPLIT
from sklearn.model_selection import train_test_split


def load():
    bearings = pd.read_csv("data/bearings.csv")
    y = bearings.pop("seized")
    return train_test_split(bearings, y, **SPLIT)  # expect: LK302
