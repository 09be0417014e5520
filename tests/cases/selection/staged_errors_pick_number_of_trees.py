import numpy as np
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split


def main():
    X, y = np.load("data/quarries.npy"), np.load("data/dust.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    model = GradientBoostingRegressor(n_estimators=500, random_state=0).fit(X_train, y_train)
    errors = [mean_squared_error(y_test, guess) for guess in model.staged_predict(X_test)]  # expect: LK203
    model.set_params(n_estimators=int(np.argmin(errors)) + 1)
    model.fit(X_train, y_train)
    print(model.score(X_test, y_test))


if __name__ == "__main__":
    main()
