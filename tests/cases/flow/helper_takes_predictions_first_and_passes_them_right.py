import pandas as pd
from sklearn.metrics import accuracy_score, precision_score, recall_score
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB


def report(guess, truth):
    print("precision", precision_score(y_pred=guess, y_true=truth))
    print("recall", recall_score(truth, guess))
    print("accuracy", accuracy_score(guess, truth))


def main():
    eggs = pd.read_csv("data/eggs.csv")
    y = eggs.pop("hatched")
    X_train, X_test, y_train, y_test = train_test_split(eggs, y, stratify=y, random_state=0)
    report(GaussianNB().fit(X_train, y_train).predict(X_test), y_test)


if __name__ == "__main__":
    main()
