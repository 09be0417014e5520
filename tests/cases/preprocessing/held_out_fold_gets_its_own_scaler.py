import numpy as np
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import KFold
from sklearn.neighbors import KNeighborsRegressor
from sklearn.preprocessing import MinMaxScaler


def main():
    X, y = np.load("data/turbines.npy"), np.load("data/wear.npy")
    errors = []
    for fit, out in KFold(5, shuffle=True, random_state=4).split(X):
        left = MinMaxScaler().fit_transform(X[fit])
        right = MinMaxScaler().fit_transform(X[out])  # expect: LK103
        model = KNeighborsRegressor().fit(left, y[fit])
        errors.append(mean_absolute_error(y[out], model.predict(right)))
    print(np.mean(errors), np.std(errors))


if __name__ == "__main__":
    main()
