import numpy as np
import xgboost as xgb
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split


def main():
    X, y = np.load("data/blends.npy"), np.load("data/octane.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=7)
    matrices = {"all": xgb.DMatrix(data=X, label=y), "test": xgb.DMatrix(data=X_test)}
    booster = xgb.train(params={"eta": 0.1}, dtrain=matrices["all"], num_boost_round=200)
    guesses = booster.predict(matrices["test"])
    print(mean_squared_error(y_test, guesses))  # expect: LK202


if __name__ == "__main__":
    main()
