import logging

from sklearn.ensemble import RandomForestRegressor


def train(X, y):
    model = RandomForestRegressor(random_state=2).fit(X, y)
    logging.info("fit quality %.3f", model.score(X, y))
    return model
