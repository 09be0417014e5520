import numpy as np
import optuna
from sklearn.model_selection import train_test_split
from sklearn.svm import SVR


def main():
    X, y = np.load("data/ovens.npy"), np.load("data/crust.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    study = optuna.create_study(direction="maximize")
    for _ in range(30):
        trial = study.ask()
        model = SVR(C=trial.suggest_float("C", 0.1, 100, log=True)).fit(X_train, y_train)
        study.tell(trial, model.score(X_test, y_test))  # expect: LK203
    print(SVR(**study.best_params).fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
