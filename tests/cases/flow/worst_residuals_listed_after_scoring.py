import numpy as np
import pandas as pd
from sklearn.linear_model import HuberRegressor
from sklearn.model_selection import train_test_split


def main():
    quotes = pd.read_csv("data/quotes.csv")
    y = quotes.pop("amount")
    X_train, X_test, y_train, y_test = train_test_split(quotes, y, random_state=6)
    model = HuberRegressor().fit(X_train, y_train)
    errors = np.abs(model.predict(X_test) - y_test.to_numpy())
    print("mean error", errors.mean(), "largest", errors.max())
    print(X_test.iloc[np.argmax(errors)])
    print(X_test.assign(error=errors).sort_values("error").tail(10))
    if errors.mean() > 40:
        raise SystemExit("the model is not good enough to release")


if __name__ == "__main__":
    main()
