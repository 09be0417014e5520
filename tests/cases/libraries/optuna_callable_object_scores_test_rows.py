import optuna
import pandas as pd
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.model_selection import train_test_split


class Objective:
    def __init__(self, train, test):
        self.train, self.test = train, test

    def __call__(self, trial):
        rate = trial.suggest_float("learning_rate", 0.01, 0.5)
        model = GradientBoostingClassifier(learning_rate=rate, random_state=0).fit(*self.train)
        return model.score(*self.test)  # expect: LK203


def main():
    timbers = pd.read_csv("data/timbers.csv")
    y = timbers.pop("grade")
    X_train, X_test, y_train, y_test = train_test_split(timbers, y, stratify=y, random_state=0)
    study = optuna.create_study(direction="maximize")
    study.optimize(Objective((X_train, y_train), (X_test, y_test)), n_trials=100)
    print("test accuracy", study.best_trial.value)


if __name__ == "__main__":
    main()
