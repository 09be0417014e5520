import matplotlib.pyplot as plt
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.preprocessing import StandardScaler


def draw(X, y):
    plane = PCA(2).fit_transform(StandardScaler().fit_transform(X))
    plt.scatter(plane[:, 0], plane[:, 1], c=y)
    plt.savefig("out/map.png")
    return X


def main():
    honey = pd.read_csv("data/honey.csv")
    y = honey.pop("flower")
    X = draw(honey, y)
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=1)
    print(GaussianNB().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
