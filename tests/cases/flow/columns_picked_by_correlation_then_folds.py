import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import RepeatedKFold, cross_validate


def related(table, label, floor=0.2):
    strength = table.corr()[label].drop(label).abs()  # expect: LK102
    return [name for name, value in strength.items() if value > floor]


def main():
    lakes = pd.read_csv("data/lakes.csv")
    chosen = related(lakes, "clarity")
    folds = RepeatedKFold(n_splits=5, n_repeats=3, random_state=5)
    result = cross_validate(LinearRegression(), lakes[chosen], lakes["clarity"], cv=folds)
    print(result["test_score"].mean(), result["test_score"].std())


if __name__ == "__main__":
    main()
