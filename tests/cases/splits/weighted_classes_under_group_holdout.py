import pandas as pd
from lightgbm import LGBMClassifier
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupShuffleSplit


def main():
    cows = pd.read_csv("data/milkings.csv")
    X, y = cows[["conductivity", "litres"]], cows["mastitis"]
    print(cows["animal_id"].value_counts().head())
    splitter = GroupShuffleSplit(n_splits=1, test_size=0.25, random_state=0)
    fit, out = next(splitter.split(X, y, groups=cows["animal_id"]))
    model = LGBMClassifier(is_unbalance=True, random_state=0).fit(X.iloc[fit], y.iloc[fit])
    print(roc_auc_score(y.iloc[out], model.predict_proba(X.iloc[out])[:, 1]))


if __name__ == "__main__":
    main()
