import numpy as np
from sklearn.metrics import accuracy_score
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.svm import SVC


def main():
    X, y = np.load("data/feathers.npy"), np.load("data/order.npy")
    search = GridSearchCV(SVC(), {"C": [1, 10, 100]}, cv=5)
    search.fit(X, y)  # expect: LK203
    print(search.best_params_)
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
    model = SVC(C=10).fit(X_train, y_train)
    print(accuracy_score(y_test, model.predict(X_test)))


if __name__ == "__main__":
    main()
