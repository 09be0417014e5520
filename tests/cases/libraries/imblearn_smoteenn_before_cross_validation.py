import pandas as pd
from imblearn.combine import SMOTEENN
from sklearn.model_selection import StratifiedKFold, cross_validate
from sklearn.tree import DecisionTreeClassifier


def balanced(path):
    bearings = pd.read_csv(path)
    mixer = SMOTEENN(random_state=3)
    return mixer.fit_resample(bearings.drop(columns="seized"), bearings["seized"])  # expect: LK104


def main():
    X, y = balanced("data/bearings.csv")
    folds = StratifiedKFold(5, shuffle=True, random_state=3)
    result = cross_validate(DecisionTreeClassifier(random_state=3), X, y, cv=folds, scoring="f1")
    print(result["test_score"].mean(), result["test_score"].std())


if __name__ == "__main__":
    main()
