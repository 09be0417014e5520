import joblib
import numpy as np
from lightgbm import LGBMRegressor
from sklearn.model_selection import GridSearchCV, KFold


def settings(X, y):
    folds = KFold(5, shuffle=True, random_state=0)
    search = GridSearchCV(LGBMRegressor(random_state=0), {"num_leaves": [15, 31, 63]}, cv=folds)
    return search.fit(X, y).best_params_


def main():
    X, y = np.load("data/mortar.npy"), np.load("data/setting.npy")
    chosen = settings(X, y)
    print(chosen)
    joblib.dump(LGBMRegressor(random_state=0, **chosen).fit(X, y), "out/mortar.joblib")


if __name__ == "__main__":
    main()
