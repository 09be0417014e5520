import pandas as pd
from sklearn.linear_model import Lasso, Ridge
from sklearn.model_selection import train_test_split
from sklearn.svm import SVR

FACTORIES = {"ridge": Ridge, "lasso": Lasso, "kernel": SVR}


def main():
    mats = pd.read_csv("data/mattresses.csv")
    y = mats.pop("sag")
    X_train, X_test, y_train, y_test = train_test_split(mats, y, random_state=3)
    board = {}
    for name, make in FACTORIES.items():
        board[name] = make().fit(X_train, y_train).score(X_test, y_test)
    width = max(len(name) for name in board)
    for name in sorted(board):
        print(name.ljust(width), round(board[name], 3))


if __name__ == "__main__":
    main()
