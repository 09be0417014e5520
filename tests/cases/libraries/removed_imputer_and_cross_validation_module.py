import pandas as pd
from sklearn import cross_validation
from sklearn.preprocessing import Imputer
from sklearn.tree import DecisionTreeRegressor


def main():
    mares = pd.read_csv("data/mares.csv")
    X, y = mares.iloc[:, :-1].values, mares.iloc[:, -1].values
    imputer = Imputer(missing_values="NaN", strategy="mean", axis=0)
    imputer = imputer.fit(X[:, 1:4])  # expect: LK101
    X[:, 1:4] = imputer.transform(X[:, 1:4])
    X_train, X_test, y_train, y_test = cross_validation.train_test_split(X, y)  # expect: LK401
    print(DecisionTreeRegressor(random_state=0).fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
