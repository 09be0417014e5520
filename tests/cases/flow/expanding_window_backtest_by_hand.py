import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

WIDTH, STEP = 12, 30


def main():
    demand = pd.read_csv("data/gas.csv").sort_values("date")["demand"].to_numpy()
    X = np.array([demand[i - WIDTH : i] for i in range(WIDTH, len(demand))])
    y = demand[WIDTH:]
    errors = []
    for end in range(300, len(y) - STEP, STEP):
        centre = X[:end].mean()
        model = Ridge().fit(X[:end] - centre, y[:end])
        guess = model.predict(X[end : end + STEP] - centre)
        errors.append(np.abs(guess - y[end : end + STEP]).mean())
    print(np.mean(errors), np.std(errors))


if __name__ == "__main__":
    main()
