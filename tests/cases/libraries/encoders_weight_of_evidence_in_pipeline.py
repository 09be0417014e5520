import category_encoders as ce
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedShuffleSplit, cross_val_score
from sklearn.pipeline import Pipeline


def main():
    leases = pd.read_csv("data/leases.csv")
    X, y = leases.drop(columns="arrears"), leases["arrears"]
    model = Pipeline([("evidence", ce.WOEEncoder(cols=["trade"])), ("logit", LogisticRegression(class_weight="balanced"))])
    draws = StratifiedShuffleSplit(n_splits=20, test_size=0.2, random_state=5)
    scores = cross_val_score(model, X, y, cv=draws, scoring="roc_auc")
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
