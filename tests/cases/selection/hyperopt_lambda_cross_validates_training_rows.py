import numpy as np
from hyperopt import Trials, fmin, hp, tpe
from sklearn.model_selection import cross_val_score, train_test_split
from sklearn.svm import SVC


def main():
    X, y = np.load("data/reeds.npy"), np.load("data/tone.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
    trials = Trials()
    best = fmin(lambda C: -cross_val_score(SVC(C=C), X_train, y_train, cv=5).mean(), hp.loguniform("C", -3, 3), algo=tpe.suggest, max_evals=30, trials=trials)
    print("search", min(trials.losses()))
    print("test", SVC(**best).fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
