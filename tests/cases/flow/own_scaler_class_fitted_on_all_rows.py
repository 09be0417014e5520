import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsRegressor


class Centre:
    def learn(self, rows):
        self.middle = np.median(rows, axis=0)  # expect: LK101
        return self

    def __call__(self, rows):
        return np.where(np.isnan(rows), self.middle, rows)


def main():
    table = np.genfromtxt("data/springs.csv", delimiter=",", skip_header=1)
    X, y = table[:, :-1], table[:, -1]
    fill = Centre().learn(X)
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=6)
    print(KNeighborsRegressor().fit(fill(X_train), y_train).score(fill(X_test), y_test))


if __name__ == "__main__":
    main()
