import pandas as pd
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.linear_model import Ridge
from sklearn.model_selection import ShuffleSplit, cross_val_score
from sklearn.pipeline import make_pipeline


class MeanByCategory(TransformerMixin, BaseEstimator):
    def __init__(self, column):
        self.column = column

    def fit(self, X, y):
        self.means_ = y.groupby(X[self.column]).mean()
        self.default_ = y.mean()
        return self

    def transform(self, X):
        return X.assign(**{self.column: X[self.column].map(self.means_).fillna(self.default_)})


def main():
    cakes = pd.read_csv("data/cakes.csv")
    y = cakes.pop("price")
    model = make_pipeline(MeanByCategory("flavour"), Ridge())
    scores = cross_val_score(model, cakes, y, cv=ShuffleSplit(10, random_state=6))
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
