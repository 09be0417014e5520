import numpy as np
from sklearn.feature_selection import RFE
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold


def out_of_fold(make_model, X, y):
    chances = np.zeros(len(y))
    folds = StratifiedKFold(5, shuffle=True, random_state=6)
    for number, (kept, held) in enumerate(folds.split(X, y), start=1):
        print("fold", number)
        chances[held] = make_model().fit(X[kept], y[kept]).predict_proba(X[held])[:, 1]
    return chances


def main():
    X, y = np.load("data/honeys.npy"), np.load("data/adulterated.npy")
    mask = RFE(LogisticRegression(), n_features_to_select=10).fit(X, y).support_  # expect: LK102
    print(roc_auc_score(y, out_of_fold(LogisticRegression, X[:, mask], y)))


if __name__ == "__main__":
    main()
