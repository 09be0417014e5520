import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def main():
    X, y = np.load("data/gears.npy"), np.load("data/noise.npy")
    X_rest, X_test, y_rest, y_test = train_test_split(X, y, random_state=4)
    X_fit, X_tune, y_fit, y_tune = train_test_split(X_rest, y_rest, random_state=4)
    results = {a: Ridge(a).fit(X_fit, y_fit).score(X_tune, y_tune) for a in (0.1, 1, 10)}
    alpha = max(results, key=results.get)
    print("tuning", results)
    final = Ridge(alpha).fit(np.vstack([X_fit, X_tune]), np.hstack([y_fit, y_tune]))
    print("test", final.score(X_test, y_test))


if __name__ == "__main__":
    main()
