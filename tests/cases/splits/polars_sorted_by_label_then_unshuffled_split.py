import polars as pl
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsRegressor

INPUTS = ["width", "knots"]


def main():
    planks = pl.read_csv("data/planks.csv").sort("stiffness")
    X, y = planks.select(INPUTS).to_numpy(), planks["stiffness"].to_numpy()
    X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)  # expect: LK301
    model = KNeighborsRegressor().fit(X_train, y_train)
    print(model.score(X_test, y_test))


if __name__ == "__main__":
    main()
