import pandas as pd
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier


def level(moths, size=500):
    return moths.groupby("species").sample(n=size, replace=True, random_state=1)  # expect: LK104


def main():
    moths = level(pd.read_csv("data/moths.csv"))
    X, y = moths.drop(columns="species"), moths["species"]
    folds = StratifiedKFold(5, shuffle=True, random_state=1)
    scores = cross_val_score(KNeighborsClassifier(), X, y, cv=folds)
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
