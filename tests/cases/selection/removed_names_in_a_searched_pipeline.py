import pandas as pd
from sklearn import cross_validation, grid_search
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import Imputer
from sklearn.svm import SVC


def main():
    table = pd.read_csv("data/pottery.csv")
    X, y = table.drop("site", axis=1).as_matrix(), table["site"].values
    X_train, X_test, y_train, y_test = cross_validation.train_test_split(X, y, random_state=0)
    steps = Pipeline([("fill", Imputer()), ("svc", SVC())])
    folds = cross_validation.StratifiedKFold(y_train, 5, shuffle=True, random_state=0)
    search = grid_search.GridSearchCV(steps, {"svc__C": [1, 10]}, cv=folds).fit(X_train, y_train)
    print(search.best_score_, search.score(X_test, y_test))


if __name__ == "__main__":
    main()
