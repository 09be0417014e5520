import numpy as np
from sklearn.linear_model import Lasso
from sklearn.model_selection import KFold, cross_val_score, train_test_split

ALPHAS = [0.01, 0.1, 1, 10]


def main():
    X, y = np.load("data/varnish.npy"), np.load("data/cure.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    folds = KFold(5, shuffle=True, random_state=0)
    means = [cross_val_score(Lasso(a), X_train, y_train, cv=folds, scoring="neg_mean_absolute_error").mean() for a in ALPHAS]
    alpha = ALPHAS[np.argmin(means)]  # expect: LK403
    print(Lasso(alpha).fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
