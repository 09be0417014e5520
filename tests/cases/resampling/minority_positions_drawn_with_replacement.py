import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split


def main():
    X, y = np.load("data/claims.npy"), np.load("data/fraud.npy")
    rng = np.random.default_rng(0)
    extra = rng.choice(np.flatnonzero(y == 1), 2000, replace=True)  # expect: LK104
    rows = np.r_[np.arange(len(y)), extra]
    X_train, X_test, y_train, y_test = train_test_split(X[rows], y[rows], stratify=y[rows], random_state=0)
    print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
