import numpy as np
from catboost import CatBoostClassifier
from sklearn.metrics import auc, roc_curve
from sklearn.model_selection import train_test_split


def area(truth, guesses):
    false_rate, true_rate, _ = roc_curve(truth, guesses)  # expect: LK404
    return auc(false_rate, true_rate)


def main():
    X, y = np.load("data/bolts.npy"), np.load("data/sheared.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
    model = CatBoostClassifier(random_seed=0).fit(X_train, y_train)
    print(area(y_test, model.predict(X_test)))


if __name__ == "__main__":
    main()
