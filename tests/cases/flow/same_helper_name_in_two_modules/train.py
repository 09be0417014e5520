import matplotlib.pyplot as plt
import pandas as pd
import plots
from features import prepare
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def main():
    ponds = pd.read_csv("data/ponds.csv")
    y = ponds.pop("algae")
    points = plots.prepare(ponds)
    plt.scatter(points[:, 0], points[:, 1], c=y)
    X_train, X_test, y_train, y_test = train_test_split(prepare(ponds), y, random_state=2)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
