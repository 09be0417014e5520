import pandas as pd
from sklearn.ensemble import AdaBoostClassifier
from sklearn.experimental import enable_halving_search_cv
from sklearn.model_selection import HalvingRandomSearchCV, StratifiedKFold, cross_val_score


def main():
    teas = pd.read_csv("data/teas.csv")
    X, y = teas.drop(columns="garden"), teas["garden"]
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    space = {"n_estimators": [50, 200, 800], "learning_rate": [0.05, 0.3, 1.0]}
    search = HalvingRandomSearchCV(AdaBoostClassifier(random_state=0), space, cv=folds, random_state=0).fit(X, y)
    scores = cross_val_score(search.best_estimator_, X, y, cv=folds)  # expect: LK204
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
