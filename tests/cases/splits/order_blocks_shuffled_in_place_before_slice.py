import random

import numpy as np
from sklearn.linear_model import Perceptron


def examples():
    rows = [(tile, 0) for tile in np.load("data/meadow.npy")]
    rows += [(tile, 1) for tile in np.load("data/forest.npy")]
    random.Random(9).shuffle(rows)
    tiles, covers = zip(*rows)
    return np.array(tiles), np.array(covers)


def main():
    X, y = examples()
    model = Perceptron(random_state=9).fit(X[:-500], y[:-500])
    print(model.score(X[-500:], y[-500:]))


if __name__ == "__main__":
    main()
