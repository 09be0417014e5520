import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split
from sklearn.utils import resample


def interval(truth, chances, rounds=500):
    values = sorted(roc_auc_score(*resample(truth, chances, random_state=n)) for n in range(rounds))
    return np.percentile(values, [2.5, 97.5])


def main():
    X, y = np.load("data/bolts.npy"), np.load("data/sheared.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=8)
    chances = LogisticRegression().fit(X_train, y_train).predict_proba(X_test)[:, 1]
    print(roc_auc_score(y_test, chances), interval(y_test, chances))


if __name__ == "__main__":
    main()
