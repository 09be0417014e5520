import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler


def scale_together(first, second):
    both = pd.concat([first, second], ignore_index=True)
    matrix = StandardScaler().fit_transform(both)  # expect: LK101
    return matrix[: len(first)], matrix[len(first) :]


def main():
    train, test = pd.read_csv("data/bees_train.csv"), pd.read_csv("data/bees_test.csv")
    y_train, y_test = train.pop("swarmed"), test.pop("swarmed")
    X_train, X_test = scale_together(train, test)
    print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
