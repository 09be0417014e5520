import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split


def main():
    claims = pd.read_csv("data/hail.csv")
    claims = claims[claims["payout"] > 0]
    claims["importance"] = np.sqrt(claims["payout"])
    train, test = train_test_split(claims, random_state=4)
    inputs = claims.columns.difference(["payout", "importance"])
    model = Ridge().fit(train[inputs], train["payout"], sample_weight=train["importance"])
    print(mean_absolute_error(test["payout"], model.predict(test[inputs])))


if __name__ == "__main__":
    main()
