import numpy as np
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split
from xgboost import XGBRegressor


def main():
    X, y = np.load("data/skis.npy"), np.load("data/glide.npy")
    X_rest, X_test, y_rest, y_test = train_test_split(X, y, random_state=0)
    X_train, X_val, y_train, y_val = train_test_split(X_rest, y_rest, random_state=0)
    model = XGBRegressor(n_estimators=2000, early_stopping_rounds=30, random_state=0)
    model.fit(X_train, y_train, eval_set=[(X_test, y_test), (X_val, y_val)])
    print(mean_absolute_error(y_test, model.predict(X_test)))


if __name__ == "__main__":
    main()
