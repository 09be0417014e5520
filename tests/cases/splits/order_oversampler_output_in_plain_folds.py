import pandas as pd
from imblearn.over_sampling import ADASYN
from sklearn.model_selection import KFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier


def main():
    rivets = pd.read_csv("data/rivets.csv")
    X, y = ADASYN(random_state=0).fit_resample(rivets.drop(columns="sheared"), rivets["sheared"])  # expect: LK104
    folds = KFold(10)  # expect: LK301
    scores = cross_val_score(KNeighborsClassifier(), X, y, cv=folds)
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
