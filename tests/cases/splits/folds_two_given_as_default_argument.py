import pandas as pd
from sklearn.model_selection import cross_val_score
from sklearn.naive_bayes import BernoulliNB


def assess(model, X, y, folds=2):
    scores = cross_val_score(model, X, y, cv=folds)  # expect: LK305
    return scores.mean(), scores.std()


def main():
    fungi = pd.read_csv("data/fungi.csv")
    print(assess(BernoulliNB(), fungi.drop(columns="edible"), fungi["edible"]))


if __name__ == "__main__":
    main()
