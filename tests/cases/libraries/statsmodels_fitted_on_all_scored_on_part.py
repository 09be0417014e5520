import pandas as pd
import statsmodels.api as sm
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split


def main():
    lambs = pd.read_csv("data/lambs.csv")
    X, y = sm.add_constant(lambs[["birth_weight", "litter", "pasture"]]), lambs["gain"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
    fitted = sm.OLS(y, X).fit()
    print(fitted.summary())
    print("test error", mean_absolute_error(y_test, fitted.predict(X_test)))  # expect: LK202


if __name__ == "__main__":
    main()
