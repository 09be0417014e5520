import pandas as pd
from scipy.stats import zscore
from sklearn.metrics import accuracy_score
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier


def main():
    shards = pd.read_csv("data/shards.csv").sort_values("workshop")
    y = shards.pop("workshop")
    X = shards.apply(zscore)  # expect: LK102
    guesses = cross_val_predict(KNeighborsClassifier(3), X, y, cv=LeaveOneOut())
    print(accuracy_score(y, guesses))


if __name__ == "__main__":
    main()
