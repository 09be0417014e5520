from sklearn.datasets import load_iris
from sklearn.model_selection import KFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier


class SmokeCheck:
    splitter = KFold(n_splits=3)  # expect: LK301

    @classmethod
    def run(cls, model):
        flowers = load_iris()
        return cross_val_score(model, flowers.data, flowers.target, cv=cls.splitter)


if __name__ == "__main__":
    scores = SmokeCheck.run(KNeighborsClassifier())
    print(scores.mean(), scores.std())
