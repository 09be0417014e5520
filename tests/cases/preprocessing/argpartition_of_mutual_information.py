import numpy as np
from sklearn.svm import SVC
from sklearn.feature_selection import mutual_info_classif
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict


def main():
    X, y = np.load("data/genes.npy"), np.load("data/tumour.npy")
    gain = mutual_info_classif(X, y, random_state=0)  # expect: LK102
    X = X.take(np.argpartition(gain, -20)[-20:], axis=1)
    guess = cross_val_predict(SVC(), X, y, cv=StratifiedKFold(5, shuffle=True))  # expect: LK401
    print(roc_auc_score(y, guess))  # expect: LK404


if __name__ == "__main__":
    main()
