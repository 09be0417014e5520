from sklearn.datasets import load_diabetes
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score

PILOT = 30


def main():
    X, y = load_diabetes(return_X_y=True)
    X, y = X[:PILOT], y[:PILOT]
    folds = KFold(n_splits=10, shuffle=True, random_state=0)  # expect: LK305
    errors = -cross_val_score(Ridge(), X, y, cv=folds, scoring="neg_mean_absolute_error")
    print(errors.mean(), errors.std())


if __name__ == "__main__":
    main()
