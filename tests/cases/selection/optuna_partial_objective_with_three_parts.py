from functools import partial

import numpy as np
import optuna
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split
from xgboost import XGBRegressor


def objective(trial, fit, check):
    model = XGBRegressor(max_depth=trial.suggest_int("max_depth", 2, 9), random_state=0).fit(*fit)
    X_test, y_test = check
    return mean_absolute_error(y_test, model.predict(X_test))


def main():
    X, y = np.load("data/cranes.npy"), np.load("data/sway.npy")
    X_rest, X_final, y_rest, y_final = train_test_split(X, y, random_state=0)
    X_a, X_b, y_a, y_b = train_test_split(X_rest, y_rest, random_state=0)
    study = optuna.create_study()
    study.optimize(partial(objective, fit=(X_a, y_a), check=(X_b, y_b)), n_trials=40)
    model = XGBRegressor(**study.best_params).fit(X_rest, y_rest)
    print(study.best_value, mean_absolute_error(y_final, model.predict(X_final)))


if __name__ == "__main__":
    main()
