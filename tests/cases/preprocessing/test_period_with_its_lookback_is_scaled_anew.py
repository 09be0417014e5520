import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_squared_error
from sklearn.preprocessing import MinMaxScaler


def windows(series):
    return np.array([series[day - 30 : day, 0] for day in range(30, len(series))])


prices = pd.read_csv("prices.csv")[["close"]]
train, test = prices[:900], prices[900:]
scaler = MinMaxScaler()
model = Ridge().fit(windows(scaler.fit_transform(train)), train["close"])
recent = scaler.fit_transform(pd.concat([train.tail(30), test]))  # expect: LK103
print(mean_squared_error(test["close"], model.predict(windows(recent))))
