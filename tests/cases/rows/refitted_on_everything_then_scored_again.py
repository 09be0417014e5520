import pandas as pd
from catboost import CatBoostRegressor
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split


def main():
    tyres = pd.read_csv("data/tyres.csv")
    y = tyres.pop("grip")
    X_train, X_test, y_train, y_test = train_test_split(tyres, y, random_state=6)
    model = CatBoostRegressor(random_seed=6)
    model.fit(X_train, y_train)
    print("trial", r2_score(y_test, model.predict(X_test)))
    model.fit(pd.concat([X_train, X_test]), pd.concat([y_train, y_test]))
    print("release", r2_score(y_test, model.predict(X_test)))  # expect: LK202


if __name__ == "__main__":
    main()
