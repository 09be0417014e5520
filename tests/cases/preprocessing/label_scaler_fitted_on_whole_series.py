import keras
import numpy as np
import pandas as pd
from sklearn.metrics import mean_absolute_error
from sklearn.preprocessing import MinMaxScaler


def main():
    series = pd.read_csv("data/reservoir.csv", index_col="day", parse_dates=True)[["volume"]].values
    scaler = MinMaxScaler()
    series = scaler.fit_transform(series)  # expect: LK101
    X = np.array([series[i - 30 : i] for i in range(30, len(series))])
    y = series[30:]
    cut = int(len(X) * 0.8)
    net = keras.Sequential([keras.layers.GRU(16), keras.layers.Dense(1)])
    net.compile("adam", "mse")
    net.fit(X[:cut], y[:cut], epochs=5)
    print(mean_absolute_error(scaler.inverse_transform(y[cut:]), scaler.inverse_transform(net.predict(X[cut:]))))


if __name__ == "__main__":
    main()
