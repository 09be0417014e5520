import pandas as pd
from sklearn.model_selection import KFold, RandomizedSearchCV, train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR


def tune(X, y):
    folds = KFold(5, shuffle=True, random_state=9)
    search = RandomizedSearchCV(SVR(), {"C": range(1, 50)}, cv=folds, random_state=9).fit(X, y)
    print("search", search.best_score_)
    return search.best_params_


def main():
    inks = pd.read_csv("data/inks.csv")
    y = inks.pop("viscosity")
    X_train, X_test, y_train, y_test = train_test_split(inks, y, random_state=9)
    scaler = StandardScaler().fit(X_train)
    X_train, X_test = (scaler.transform(part) for part in (X_train, X_test))
    print("test", SVR(**tune(X_train, y_train)).fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
