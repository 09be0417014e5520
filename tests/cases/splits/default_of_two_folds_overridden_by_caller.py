import pandas as pd
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.naive_bayes import GaussianNB


def assess(model, X, y, folds=2):
    splitter = StratifiedKFold(folds, shuffle=True, random_state=0)
    scores = cross_val_score(model, X, y, cv=splitter)
    return scores.mean(), scores.std()


def main():
    coins = pd.read_csv("data/coins.csv")
    mint = coins.pop("mint")
    print(assess(GaussianNB(), coins, mint, folds=10))


if __name__ == "__main__":
    main()
