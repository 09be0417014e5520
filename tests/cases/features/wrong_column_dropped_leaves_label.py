import pandas as pd
from lightgbm import LGBMRegressor
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

LABEL = "yield_tonnes"


def main():
    fields = pd.read_csv("data/fields.csv")
    y = fields[LABEL]
    X = fields.drop(columns=["farm_name"])  # expect: LK105
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    model = LGBMRegressor(random_state=0).fit(X_train, y_train)
    print(r2_score(y_test, model.predict(X_test)))


if __name__ == "__main__":
    main()
