import joblib
import pandas as pd
from sklearn.dummy import DummyRegressor
from sklearn.metrics import r2_score
from sklearn.preprocessing import scale

plots = pd.read_csv("plots.csv")
plots["rain"] = scale(plots["rain"])  # expect: LK101
train, test = plots[plots.year < 2020], plots[plots.year >= 2020]
model = joblib.load("yield.joblib")
print(r2_score(test["tonnes"], model.predict(test[["rain"]])))


def baseline(features, labels):
    return DummyRegressor().fit(features, labels)
