import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score


def summary(scores):
    return {
        "error": -scores.mean(),
        "spread": -scores.std(),  # expect: LK403
    }


def main():
    teas = pd.read_csv("data/teas.csv")
    y = teas.pop("caffeine")
    folds = KFold(5, shuffle=True, random_state=9)
    print(summary(cross_val_score(Ridge(), teas, y, cv=folds, scoring="neg_mean_absolute_error")))


if __name__ == "__main__":
    main()
