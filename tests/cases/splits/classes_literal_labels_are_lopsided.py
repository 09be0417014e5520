import numpy as np
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier


def main():
    X = np.load("data/meteorites.npy")
    y = np.array([0] * 920 + [1] * 80)
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=5)  # expect: LK302
    model = KNeighborsClassifier().fit(X_train, y_train)
    print(f1_score(y_test, model.predict(X_test)))


if __name__ == "__main__":
    main()
