import pandas as pd
import telemetry
from sklearn.model_selection import StratifiedShuffleSplit
from sklearn.svm import SVC


def main():
    readings = pd.read_parquet("data/readings.parquet")
    telemetry.overview(readings)
    X, y = telemetry.matrix(readings)
    splitter = StratifiedShuffleSplit(n_splits=1, test_size=0.2, random_state=3)  # expect: LK304
    kept, held = next(splitter.split(X, y))
    print(SVC().fit(X.iloc[kept], y.iloc[kept]).score(X.iloc[held], y.iloc[held]))


if __name__ == "__main__":
    main()
