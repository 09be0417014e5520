import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import scale
from sklearn.svm import SVR


def main():
    grapes = pd.read_csv("data/grapes.csv")
    y = grapes.pop("brix")
    X_train, X_test, y_train, y_test = train_test_split(grapes, y, random_state=7)
    X_train = X_train.fillna(X_train.median())
    X_test = X_test.fillna(X_test.median())
    model = SVR().fit(scale(X_train), y_train)
    print(model.score(scale(X_test), y_test))


if __name__ == "__main__":
    main()
