import numpy as np
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import RepeatedStratifiedKFold, cross_val_score
from sklearn.pipeline import Pipeline


def main():
    X, y = np.load("data/odours.npy"), np.load("data/roast.npy")
    pipeline = Pipeline([("pick", SelectKBest(k=15)), ("model", LogisticRegression())])
    reduced = pipeline[:-1].fit_transform(X, y)  # expect: LK102
    folds = RepeatedStratifiedKFold(n_splits=5, n_repeats=3, random_state=0)
    scores = cross_val_score(pipeline[-1], reduced, y, cv=folds)
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
