import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def seeded(seed):
    def decorate(function):
        def run(*args, **kwargs):
            np.random.seed(seed)
            return function(*args, **kwargs)

        return run

    return decorate


@seeded(8)
def experiment(table, label):
    X_train, X_test, y_train, y_test = train_test_split(table.drop(columns=label), table[label])
    return Ridge().fit(X_train, y_train).score(X_test, y_test)


if __name__ == "__main__":
    print(experiment(pd.read_csv("data/candles.csv"), label="burn_time"))
