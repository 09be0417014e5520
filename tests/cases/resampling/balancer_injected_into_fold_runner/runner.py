import pandas as pd
from sklearn.metrics import f1_score
from sklearn.model_selection import StratifiedKFold


class Runner:
    def __init__(self, make_model, balance):
        self.make_model, self.balance = make_model, balance

    def scores(self, X, y):
        found = []
        for fit, out in StratifiedKFold(5, shuffle=True, random_state=0).split(X, y):
            model = self.make_model().fit(*self.balance(X[fit], y[fit]))
            found.append(f1_score(y[out], model.predict(X[out])))
        return pd.Series(found)
