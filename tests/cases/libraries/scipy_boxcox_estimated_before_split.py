import pandas as pd
from scipy import stats
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split


def main():
    lakes = pd.read_csv("data/lakes.csv")
    lakes["phosphate"], power = stats.boxcox(lakes["phosphate"])  # expect: LK101
    print("power", power)
    X, y = lakes[["phosphate", "depth"]], lakes["algae"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=6)
    print(LinearRegression().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
