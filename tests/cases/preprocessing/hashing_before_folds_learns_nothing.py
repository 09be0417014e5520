import pandas as pd
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.preprocessing import Normalizer
from sklearn.svm import LinearSVC


def features(texts):
    hasher = HashingVectorizer(n_features=2**16)
    return Normalizer().fit_transform(hasher.fit_transform(texts))


def main():
    recipes = pd.read_csv("data/recipes.csv")
    X = features(recipes["method"])
    folds = StratifiedKFold(5, shuffle=True, random_state=2)
    scores = cross_val_score(LinearSVC(random_state=2), X, recipes["cuisine"], cv=folds)
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
