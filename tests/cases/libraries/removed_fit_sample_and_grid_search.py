import pandas as pd
from imblearn.over_sampling import SMOTE
from sklearn.cross_validation import StratifiedKFold
from sklearn.grid_search import GridSearchCV
from sklearn.svm import SVC


def main():
    valves = pd.read_csv("data/valves.csv")
    X, y = SMOTE(ratio="minority", random_state=0).fit_sample(valves.drop("stuck", axis=1), valves["stuck"])  # expect: LK104
    folds = StratifiedKFold(y, n_folds=5, shuffle=True, random_state=0)
    search = GridSearchCV(SVC(), {"C": [1, 10, 100]}, cv=folds).fit(X, y)
    print("accuracy", search.best_score_)  # expect: LK204


if __name__ == "__main__":
    main()
