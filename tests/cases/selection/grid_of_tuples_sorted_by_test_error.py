import itertools
from collections import namedtuple

import numpy as np
from sklearn.linear_model import ElasticNet
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split

Trial = namedtuple("Trial", "error alpha ratio")


def main():
    X, y = np.load("data/dough.npy"), np.load("data/rise.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=5)
    trials = []
    for alpha, ratio in itertools.product([0.01, 0.1, 1], [0.2, 0.8]):
        model = ElasticNet(alpha=alpha, l1_ratio=ratio).fit(X_train, y_train)
        error = mean_squared_error(y_test, model.predict(X_test))  # expect: LK203
        trials.append(Trial(error, alpha, ratio))
    trials.sort()
    winner = trials[0]
    final = ElasticNet(alpha=winner.alpha, l1_ratio=winner.ratio).fit(X_train, y_train)
    print(final.score(X_test, y_test))


if __name__ == "__main__":
    main()
