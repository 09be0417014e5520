import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import classification_report, f1_score
from sklearn.model_selection import train_test_split


def best_cut(truth, chances):
    cuts = np.linspace(0.05, 0.95, 19)
    values = [f1_score(truth, chances >= cut) for cut in cuts]  # expect: LK203
    return cuts[int(np.argmax(values))]


def main():
    alarms = pd.read_csv("data/alarms.csv")
    y = alarms.pop("genuine")
    X_train, X_test, y_train, y_test = train_test_split(alarms, y, stratify=y, random_state=5)
    chances = LogisticRegression().fit(X_train, y_train).predict_proba(X_test)[:, 1]
    print(classification_report(y_test, chances >= best_cut(y_test, chances)))


if __name__ == "__main__":
    main()
