import pandas as pd
from scoring import assess
from shared import scaler
from sklearn.model_selection import train_test_split
from sklearn.svm import SVR


def main():
    brews = pd.read_csv("data/brews.csv")
    y = brews.pop("bitterness")
    X_train, X_test, y_train, y_test = train_test_split(brews, y, random_state=1)
    print(assess(SVR().fit(scaler.fit_transform(X_train), y_train), X_test, y_test))


if __name__ == "__main__":
    main()
