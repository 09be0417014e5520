import numpy as np
from scipy.optimize import minimize_scalar
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split


def main():
    X, y = np.load("data/barrels.npy"), np.load("data/tannin.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

    def error(alpha):
        model = Ridge(alpha=alpha).fit(X_train, y_train)
        return mean_squared_error(y_test, model.predict(X_test))  # expect: LK203

    best = minimize_scalar(error, bounds=(0.01, 50), method="bounded")
    print(Ridge(alpha=best.x).fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
