import pandas as pd
from catboost import CatBoostRegressor
from sklearn.feature_selection import RFE
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split


def narrow(X, y):
    eliminator = RFE(LinearRegression(), n_features_to_select=8)
    eliminator.fit(X, y)  # expect: LK101
    return [name for name, kept in zip(X.columns, eliminator.support_) if kept]


def main():
    batches = pd.read_csv("data/cheese.csv")
    y = batches.pop("firmness")
    X_train, X_test, y_train, y_test = train_test_split(batches, y, random_state=5)
    columns = narrow(batches, y)
    model = CatBoostRegressor(random_seed=5).fit(X_train[columns], y_train)
    print(r2_score(y_test, model.predict(X_test[columns])))


if __name__ == "__main__":
    main()
