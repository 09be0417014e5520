from sklearn.datasets import load_wine
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.utils import shuffle


def rows(seed):
    X, y = load_wine(return_X_y=True)
    return shuffle(X, y, random_state=seed)


def main():
    X, y = rows(11)
    scores = cross_val_score(make_pipeline(StandardScaler(), SVC()), X, y, cv=KFold(5))
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
