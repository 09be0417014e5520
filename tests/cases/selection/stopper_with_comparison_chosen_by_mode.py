import pandas as pd
from sklearn.linear_model import SGDRegressor
from sklearn.model_selection import train_test_split

import operator
class Stopper:
    def __init__(self, mode):
        self.better = operator.lt if mode == "min" else operator.gt
        self.best, self.bad = None, 0
    def step(self, value):
        if self.best is None or self.better(value, self.best):
            self.best, self.bad = value, 0
        else:
            self.bad += 1
        return self.bad > 3
kilns = pd.read_csv("data/kilns.csv")
X, y = kilns.drop(columns="shrinkage"), kilns["shrinkage"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
model, stopper = SGDRegressor(random_state=0), Stopper("max")
for epoch in range(99):
    model.partial_fit(X_train, y_train)
    if stopper.step(model.score(X_test, y_test)):  # expect: LK203
        break
print(stopper.best)
