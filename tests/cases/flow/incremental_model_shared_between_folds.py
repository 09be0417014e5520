import numpy as np
from sklearn.linear_model import SGDRegressor
from sklearn.model_selection import KFold


class Online:
    def __init__(self):
        self.model = SGDRegressor(random_state=4)

    def fold(self, X, y, kept, held):
        for _ in range(20):
            self.model.partial_fit(X[kept], y[kept])
        return self.model.score(X[held], y[held])  # expect: LK202


def main():
    X, y = np.load("data/adverts.npy"), np.load("data/spend.npy")
    online = Online()
    scores = [online.fold(X, y, *rows) for rows in KFold(5, shuffle=True, random_state=4).split(X)]
    print(np.mean(scores), np.std(scores))


if __name__ == "__main__":
    main()
