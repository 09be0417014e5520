from functools import lru_cache

import pandas as pd
from sklearn.model_selection import train_test_split


@lru_cache(maxsize=1)
def everything():
    blasts = pd.read_csv("data/blasts.csv")
    return blasts.drop(columns="tremor"), blasts["tremor"]


def held_out():
    _, X, _, y = train_test_split(*everything(), random_state=1)
    return X, y
