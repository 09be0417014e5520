import json

import numpy as np
from scipy.stats import loguniform
from sklearn.model_selection import KFold, RandomizedSearchCV
from sklearn.svm import SVR


def main():
    X, y = np.load("data/dyes.npy"), np.load("data/fade.npy")
    folds = KFold(5, shuffle=True, random_state=0)
    search = RandomizedSearchCV(SVR(), {"C": loguniform(0.1, 100)}, cv=folds, random_state=0)
    search.fit(X, y)
    summary = {"settings": search.best_params_}
    summary["r2"] = float(search.best_score_)  # expect: LK204
    with open("out/metrics.json", "w") as handle:
        json.dump(summary, handle)


if __name__ == "__main__":
    main()
