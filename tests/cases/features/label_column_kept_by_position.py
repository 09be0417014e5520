import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def main():
    rows = np.loadtxt("data/cement.csv", delimiter=",")
    X = rows[:, 0:9]  # expect: LK105
    y = rows[:, 8]
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=5)
    model = Ridge().fit(X_train, y_train)
    print(model.score(X_test, y_test))


if __name__ == "__main__":
    main()
