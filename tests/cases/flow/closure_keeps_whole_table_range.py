import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVR


def shrinker(reference):
    peak = reference.abs().max()  # expect: LK101
    return lambda rows: rows / peak


def main():
    pumps = pd.read_csv("data/pumps.csv")
    head = pumps.pop("head")
    X_train, X_test, y_train, y_test = train_test_split(pumps, head, random_state=5)
    shrink = shrinker(pumps)
    model = SVR().fit(shrink(X_train), y_train)
    print(model.score(shrink(X_test), y_test))


if __name__ == "__main__":
    main()
