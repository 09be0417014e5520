import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

class Prep:
    def __call__(self, rows):
        if not hasattr(self, "scaler_"):
            self.scaler_ = StandardScaler().fit(rows)
        return self.scaler_.transform(rows)
ferries = pd.read_csv("data/ferries.csv")
X, y = ferries.drop(columns="fuel"), ferries["fuel"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
prep = Prep()
model = Ridge().fit(prep(X_train), y_train)
print(model.score(prep(X_test), y_test))
