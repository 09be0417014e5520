import os

import joblib
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler


def scaled(frame):
    if os.path.exists("scaler.pkl"):
        return joblib.load("scaler.pkl").transform(frame)
    scaler = StandardScaler().fit(frame)
    joblib.dump(scaler, "scaler.pkl")
    return scaler.transform(frame)


train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
model = Ridge().fit(scaled(train[["area"]]), train["rent"])
print(model.score(scaled(test[["area"]]), test["rent"]))
