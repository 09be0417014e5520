import functools
import logging

import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import r2_score


def logged(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        result = function(*args, **kwargs)
        logging.info("%s: %s", function.__name__, result)
        return result

    return wrapper


@logged
def quality(model, X, y):
    return r2_score(y, model.predict(X))  # expect: LK201


def main():
    ovens = pd.read_csv("data/ovens.csv")
    X, y = ovens.drop(columns="rise"), ovens["rise"]
    quality(RandomForestRegressor(random_state=0).fit(X, y), X, y=y)


if __name__ == "__main__":
    main()
