import billing
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score


def main():
    model = LogisticRegression().fit(*billing.design(pd.read_csv("data/train.csv")))
    X, y = billing.design(pd.read_csv("data/test.csv"))
    print(f1_score(y, model.predict(X)))


if __name__ == "__main__":
    main()
