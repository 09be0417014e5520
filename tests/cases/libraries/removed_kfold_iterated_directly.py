import numpy as np
import pandas as pd
from sklearn.cross_validation import KFold
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler


def main():
    bridges = pd.read_csv("data/bridges.csv")
    X, y = bridges.drop("sag", axis=1).as_matrix(), bridges["sag"].as_matrix()
    scores = []
    for fit, out in KFold(len(y), 10, True, 0):
        scaler = StandardScaler().fit(X[fit])
        model = Ridge().fit(scaler.transform(X[fit]), y[fit])
        scores.append(model.score(scaler.transform(X[out]), y[out]))
    print(np.mean(scores), np.std(scores))


if __name__ == "__main__":
    main()
