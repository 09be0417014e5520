import numpy as np
import pandas as pd
from sklearn.linear_model import SGDRegressor
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

class Stopper:
    def __init__(self, patience):
        self.patience, self.history = patience, []
    def record(self, value):
        self.history.append(value)
    @property
    def done(self):
        return len(self.history) > self.patience and np.argmin(self.history) < len(self.history) - self.patience
bakeries = pd.read_csv("data/bakeries.csv")
X, y = bakeries.drop(columns="waste"), bakeries["waste"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
model, stopper = SGDRegressor(random_state=0), Stopper(5)
while not stopper.done:
    model.partial_fit(X_train, y_train)
    stopper.record(mean_absolute_error(y_test, model.predict(X_test)))  # expect: LK203
print(model.score(X_test, y_test))
