import matplotlib.pyplot as plt
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor


def main():
    X, y = np.load("data/snow.npy"), np.load("data/density.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=5)
    curve = {}
    for depth in (2, 4, 8, 16):
        tree = DecisionTreeRegressor(max_depth=depth, random_state=5).fit(X_train, y_train)
        curve[depth] = tree.score(X_test, y_test)
    plt.plot(list(curve), list(curve.values()))
    plt.savefig("out/depth.png")


if __name__ == "__main__":
    main()
