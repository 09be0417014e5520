import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_validate


def main():
    X, y = np.load("data/batteries.npy"), np.load("data/capacity.npy")
    scoring = {"mse": "neg_mean_squared_error", "fit": "r2"}
    result = cross_validate(Ridge(), X, y, scoring=scoring, cv=KFold(5, shuffle=True, random_state=0))
    print("r2", result["test_fit"].mean(), result["test_fit"].std())
    rmse = np.sqrt(result["test_mse"])  # expect: LK403
    print("rmse", rmse.mean(), rmse.std())


if __name__ == "__main__":
    main()
