import pandas as pd
from lightgbm import LGBMRegressor
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def strongest(X, y, keep=12):
    ranker = LGBMRegressor(random_state=0).fit(X, y)  # expect: LK101
    weights = pd.Series(ranker.feature_importances_, index=X.columns)
    return weights.nlargest(keep).index


def main():
    glazes = pd.read_csv("data/glazes.csv")
    y = glazes.pop("gloss")
    X = glazes[strongest(glazes, y)]
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
