import pandas as pd
from sklearn.model_selection import StratifiedShuffleSplit, cross_val_score
from sklearn.svm import SVC


def main():
    clips = pd.read_parquet("data/clips.parquet")
    print("clips for each person", clips.groupby("speaker_id").size().mean())
    X, y = clips[["jitter", "shimmer", "tempo"]], clips["mood"]
    draws = StratifiedShuffleSplit(n_splits=8, random_state=1)  # expect: LK304
    scores = cross_val_score(SVC(), X, y, cv=draws)
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
