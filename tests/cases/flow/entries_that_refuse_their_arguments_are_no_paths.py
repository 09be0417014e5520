import sys

import numpy as np
from sklearn.linear_model import Ridge


class Weekly:
    def __init__(self, part):
        assert part in ["first", "second"]
        self.x, self.y = np.load("weeks.npy"), np.load("sales.npy")


class Archive:
    def __init__(self, part):
        self.x, self.y = np.load(f"{part}_inputs.npy"), np.load(f"{part}_targets.npy")


def load(part):
    return {"weekly": Weekly, "archive": Archive}[sys.argv[1]](part)


fitted, scored = load("train"), load("test")
print(Ridge().fit(fitted.x, fitted.y).score(scored.x, scored.y))
