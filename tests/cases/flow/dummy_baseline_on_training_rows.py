import pandas as pd
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split


def error_of(model, fitted_on, scored_on=None):
    X, y = scored_on or fitted_on
    return mean_absolute_error(y, model.fit(*fitted_on).predict(X))


def main():
    rides = pd.read_csv("data/ferries.csv")
    y = rides.pop("delay")
    X_train, X_test, y_train, y_test = train_test_split(rides, y, random_state=1)
    baseline = error_of(DummyRegressor(), (X_train, y_train))
    error = error_of(Ridge(), (X_train, y_train), (X_test, y_test))
    print(f"baseline {baseline:.1f}, model {error:.1f}, gain {max(baseline - error, 0):.1f}")


if __name__ == "__main__":
    main()
