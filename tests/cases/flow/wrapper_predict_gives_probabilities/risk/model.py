from sklearn.linear_model import LogisticRegression


class RiskModel:
    def fit(self, X, y):
        self.inner = LogisticRegression().fit(X, y)
        return self

    def predict(self, X):
        return self.inner.predict_proba(X)[:, 1]
