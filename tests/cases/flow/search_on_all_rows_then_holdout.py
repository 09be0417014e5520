import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV, KFold, train_test_split


def best_alpha(X, y):
    folds = KFold(5, shuffle=True, random_state=1)
    search = GridSearchCV(Ridge(), {"alpha": [0.1, 1, 10]}, cv=folds)
    search.fit(X, y)  # expect: LK203
    return search.best_params_["alpha"]


def main():
    soaps = pd.read_csv("data/soaps.csv")
    X, y = soaps.drop(columns="lather"), soaps["lather"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=1)
    print(Ridge(alpha=best_alpha(X, y)).fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
