import pandas as pd
from sklearn.model_selection import ShuffleSplit, cross_val_score
from xgboost import XGBClassifier


def main():
    cables = pd.read_csv("data/cables.csv")
    y = cables.pop("snapped")
    ratio = (y == 0).sum() / (y == 1).sum()
    print("ratio", ratio)
    model = XGBClassifier(scale_pos_weight=40, random_state=0)
    draws = ShuffleSplit(n_splits=10, test_size=0.2, random_state=0)  # expect: LK302
    scores = cross_val_score(model, cables, y, cv=draws, scoring="average_precision")
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
