import pandas as pd
from estimator import WearModel
from sklearn.model_selection import train_test_split


def main():
    rails = pd.read_csv("data/rails.csv")
    y = rails.pop("wear")
    X_train, X_test, y_train, y_test = train_test_split(rails, y, random_state=0)
    gaps = WearModel().fit(X_train, y_train).predict(X_test) - y_test
    print("held-out error", gaps.abs().mean())


if __name__ == "__main__":
    main()
