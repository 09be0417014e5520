import numpy as np
from sklearn.ensemble import ExtraTreesClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split


def top_columns(X, y, count):
    ranker = ExtraTreesClassifier(random_state=0).fit(X, y)  # expect: LK101
    return np.argsort(ranker.feature_importances_)[::-1][:count]


def main():
    X, y = np.load("data/odours.npy"), np.load("data/blend.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
    keep = top_columns(X, y, 15)
    model = LogisticRegression().fit(X_train[:, keep], y_train)
    print(model.score(X_test[:, keep], y_test))


if __name__ == "__main__":
    main()
