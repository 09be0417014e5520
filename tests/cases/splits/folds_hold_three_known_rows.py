from sklearn.datasets import make_regression
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score

PILOT_SIZE = 36


def main():
    X, y = make_regression(n_samples=PILOT_SIZE, n_features=4, noise=3, random_state=0)
    folds = KFold(n_splits=12, shuffle=True, random_state=0)  # expect: LK305
    scores = cross_val_score(Ridge(), X, y, cv=folds)
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
