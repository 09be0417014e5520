import pandas as pd
from sklearn.svm import SVC


class Grader:
    def fit(self, X, y):
        self._X, self._y = X, y
        self._model = SVC().fit(X, y)
        return self

    @property
    def accuracy(self):
        guesses = self._model.predict(self._X)
        hits = sum(a == b for a, b in zip(guesses, self._y, strict=True))  # expect: LK201
        return hits / len(guesses)


if __name__ == "__main__":
    pearls = pd.read_csv("data/pearls.csv")
    print(Grader().fit(pearls.drop(columns="grade"), pearls["grade"]).accuracy)
