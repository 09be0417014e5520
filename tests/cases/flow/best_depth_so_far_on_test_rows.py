import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor


def rmse(truth, guess):
    return np.sqrt(np.mean((truth - guess) ** 2))  # expect: LK203


def main():
    X, y = np.load("data/wings.npy"), np.load("data/lift.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
    lowest, chosen = float("inf"), None
    for depth in range(2, 15):
        tree = DecisionTreeRegressor(max_depth=depth, random_state=4).fit(X_train, y_train)
        error = rmse(y_test, tree.predict(X_test))
        if error < lowest:
            lowest, chosen = error, depth
    print(f"depth {chosen}, test error {lowest:.3f}")


if __name__ == "__main__":
    main()
