from lightgbm import LGBMRegressor
from sklearn.metrics import r2_score


class DemandModel:
    def fit(self, X, y):
        self.inner = LGBMRegressor(random_state=0).fit(X, y)
        self.quality = r2_score(y, self.inner.predict(X))  # expect: LK201
        return self
