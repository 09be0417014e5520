import joblib
import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split


def main():
    sails = pd.read_csv("data/sails.csv")
    y = sails.pop("stretch")
    X_train, X_test, y_train, y_test = train_test_split(sails, y, random_state=6)
    model = GradientBoostingRegressor(random_state=6)
    guesses = model.fit(X_train, y_train).predict(X_test)
    model.fit(sails, y)
    joblib.dump(model, "out/sails.joblib")
    print(mean_absolute_error(y_test, guesses))


if __name__ == "__main__":
    main()
