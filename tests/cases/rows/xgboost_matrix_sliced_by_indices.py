import numpy as np
import xgboost as xgb
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split


def main():
    X = np.load("data/spectra.npy")
    y = np.load("data/moisture.npy")
    whole = xgb.DMatrix(X, label=y)
    first, second = train_test_split(np.arange(len(y)), random_state=0)
    booster = xgb.train({"seed": 0}, whole.slice(first), 100)
    print(r2_score(y[second], booster.predict(whole.slice(second))))


if __name__ == "__main__":
    main()
