from pathlib import Path

import pandas as pd
from sklearn.metrics import accuracy_score
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import RobustScaler
from sklearn.svm import SVC


def read(name):
    table = pd.read_csv(Path("data") / f"{name}.csv")
    return table.drop(columns="grade"), table["grade"]


def main():
    search = GridSearchCV(make_pipeline(RobustScaler(), SVC()), {"svc__C": [1, 10]}, cv=5)
    search.fit(*read("train"))
    print("in folds", search.best_score_)
    X_test, y_test = read("test")
    print("held out", accuracy_score(y_test, search.best_estimator_.predict(X_test)))


if __name__ == "__main__":
    main()
