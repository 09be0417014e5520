import logging

import numpy as np
from catboost import CatBoostRegressor
from sklearn.metrics import r2_score


class WearModel:
    def fit(self, X, y):
        self.inner = CatBoostRegressor(random_seed=0).fit(X, y)
        logging.info("fit %.2f", r2_score(y, self.inner.predict(X)))
        return self

    def predict(self, X):
        return np.clip(self.inner.predict(X), 0, None)
