import pandas as pd
from signals import epochs
from sklearn.model_selection import StratifiedGroupKFold, cross_val_score
from sklearn.svm import SVC


def main():
    X, y, who = epochs(pd.read_csv("data/subjects.csv"))
    folds = list(StratifiedGroupKFold(5).split(X, y, who))
    scores = cross_val_score(SVC(), X, y, cv=folds)
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
