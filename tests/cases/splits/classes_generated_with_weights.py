from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import ShuffleSplit, cross_val_score


def benchmark(rare_share):
    X, y = make_classification(n_samples=3000, weights=[1 - rare_share, rare_share], random_state=0)
    draws = ShuffleSplit(n_splits=10, test_size=0.2, random_state=0)  # expect: LK302
    model = LogisticRegression(max_iter=300)
    scores = cross_val_score(model, X, y, cv=draws, scoring="f1")
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    benchmark(0.05)
