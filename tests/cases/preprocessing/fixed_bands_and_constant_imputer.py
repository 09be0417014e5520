import pandas as pd
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

EDGES = [0, 5, 15, 40, 200]


def load(path):
    trees = pd.read_csv(path)
    trees["band"] = pd.cut(trees["girth"], bins=EDGES, labels=False)
    filler = SimpleImputer(strategy="constant", fill_value=-1)
    return filler.fit_transform(trees[["band", "slope"]]), trees["timber"]


def main():
    X, y = load("data/trees.csv")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=3)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
