from sklearn.datasets import make_regression
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score

ROWS = 60


def benchmark(rows, folds):
    X, y = make_regression(n_samples=rows, n_features=4, noise=3, random_state=6)
    splitter = KFold(n_splits=folds, shuffle=True, random_state=6)  # expect: LK305
    return cross_val_score(Ridge(), X, y, cv=splitter)


if __name__ == "__main__":
    scores = benchmark(ROWS, folds=20)
    print(scores.mean(), scores.std())
