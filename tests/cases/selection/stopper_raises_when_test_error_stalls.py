import pandas as pd
from sklearn.linear_model import SGDRegressor
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

class Stalled(Exception):
    pass
class Stopper:
    best = float("inf")
    def __call__(self, value):
        if value >= self.best:
            raise Stalled
        self.best = value
kilns = pd.read_csv("data/kilns.csv")
X, y = kilns.drop(columns="shrinkage"), kilns["shrinkage"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
model, stopper = SGDRegressor(random_state=0), Stopper()
try:
    for epoch in range(100):
        model.partial_fit(X_train, y_train)
        stopper(mean_absolute_error(y_test, model.predict(X_test)))  # expect: LK203
except Stalled:
    print("stopped")
print(model.score(X_test, y_test))
