import pandas as pd
from imblearn.over_sampling import BorderlineSMOTE
from sklearn.metrics import f1_score
from sklearn.model_selection import GridSearchCV, StratifiedKFold, train_test_split
from sklearn.neighbors import KNeighborsClassifier


def main():
    hives = pd.read_csv("data/hives.csv")
    X, y = hives.drop(columns="collapsed"), hives["collapsed"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=8)
    X_more, y_more = BorderlineSMOTE(random_state=8).fit_resample(X_train, y_train)  # expect: LK104
    folds = StratifiedKFold(5, shuffle=True, random_state=8)
    search = GridSearchCV(KNeighborsClassifier(), {"n_neighbors": [1, 5, 15]}, cv=folds)
    search.fit(X_more, y_more)
    print(search.best_params_, f1_score(y_test, search.predict(X_test)))


if __name__ == "__main__":
    main()
