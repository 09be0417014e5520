from typing import NamedTuple

import numpy as np


class Outcome(NamedTuple):
    predicted: np.ndarray
    actual: np.ndarray


def collect(model, X, y):
    return Outcome(actual=y, predicted=model.predict(X))
