import optuna
import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import KFold, cross_val_score


def objective(trial, X, y):
    forest = RandomForestRegressor(max_depth=trial.suggest_int("depth", 2, 20), random_state=0)
    return cross_val_score(forest, X, y, cv=KFold(5, shuffle=True, random_state=0)).mean()


def main():
    cheeses = pd.read_csv("data/cheeses.csv")
    X, y = cheeses.drop(columns="firmness"), cheeses["firmness"]
    study = optuna.create_study(direction="maximize")
    study.optimize(lambda trial: objective(trial, X, y), n_trials=60)
    print("expected R2", study.best_value)  # expect: LK204


if __name__ == "__main__":
    main()
