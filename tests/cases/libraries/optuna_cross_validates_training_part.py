from functools import partial

import optuna
import pandas as pd
from sklearn.model_selection import cross_val_score, train_test_split
from sklearn.svm import SVC


def objective(trial, X, y):
    model = SVC(C=trial.suggest_float("C", 0.01, 100, log=True))
    return cross_val_score(model, X, y, cv=5).mean()


def main():
    pollen = pd.read_csv("data/pollen.csv")
    X, y = pollen.drop(columns="genus"), pollen["genus"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=1)
    study = optuna.create_study(direction="maximize")
    study.optimize(partial(objective, X=X_train, y=y_train), n_trials=40)
    print("search", study.best_value)
    print("test", SVC(**study.best_params).fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
