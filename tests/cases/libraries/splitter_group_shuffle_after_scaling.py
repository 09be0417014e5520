import pandas as pd
from sklearn.model_selection import GroupShuffleSplit
from sklearn.preprocessing import PowerTransformer
from sklearn.svm import SVC


def main():
    strokes = pd.read_csv("data/strokes.csv")
    writers, y = strokes.pop("writer_id"), strokes.pop("letter").to_numpy()
    X = PowerTransformer().fit_transform(strokes)  # expect: LK101
    splitter = GroupShuffleSplit(n_splits=1, test_size=0.25, random_state=0)
    train, test = next(splitter.split(X, y, groups=writers))
    print(SVC().fit(X[train], y[train]).score(X[test], y[test]))


if __name__ == "__main__":
    main()
