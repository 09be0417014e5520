import pandas as pd
from sklearn.model_selection import train_test_split

from peat import fitting, reporting


def main():
    cores = pd.read_csv("data/cores.csv")
    y = cores.pop("depth")
    X_train, X_test, y_train, y_test = train_test_split(cores, y, random_state=2)
    reporting.write(fitting.train(X_train, y_train), X_test, y_test)


if __name__ == "__main__":
    main()
