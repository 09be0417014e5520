import numpy as np


def prepare(table):
    return np.log1p(table.fillna(0))
