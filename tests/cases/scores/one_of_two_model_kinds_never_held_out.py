import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor


def main():
    inks = pd.read_csv("data/inks.csv")
    y = inks.pop("drying")
    X_train, X_test, y_train, y_test = train_test_split(inks, y, random_state=1)
    line = LinearRegression().fit(X_train, y_train)
    tree = DecisionTreeRegressor(random_state=1).fit(X_train, y_train)
    print("line", line.score(X_test, y_test))
    print("tree", tree.score(X_train, y_train))  # expect: LK201


if __name__ == "__main__":
    main()
