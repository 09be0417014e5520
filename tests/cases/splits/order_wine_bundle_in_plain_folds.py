from sklearn import datasets
from sklearn.model_selection import KFold, cross_val_score
from sklearn.naive_bayes import GaussianNB


def protocol(parts=6):
    return KFold(n_splits=parts)  # expect: LK301


def main():
    wine = datasets.load_wine()
    scores = cross_val_score(GaussianNB(), wine.data, wine.target, cv=protocol())
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
