import numpy as np
from sklearn.metrics import (
    accuracy_score,
    confusion_matrix,
    mean_squared_error,
    recall_score,
)
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC


def report(guesses, truth):
    print(accuracy_score(guesses, truth))
    print(confusion_matrix(guesses, truth))
    print(recall_score(y_pred=guesses, y_true=truth))
    print(mean_squared_error(guesses, truth))


def main():
    X, y = np.load("data/locks.npy"), np.load("data/picked.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=1)
    report(SVC().fit(X_train, y_train).predict(X_test), y_test)


if __name__ == "__main__":
    main()
