from sklearn.datasets import load_diabetes
from sklearn.model_selection import train_test_split
from study import judge


def test_judge_runs():
    X, y = load_diabetes(return_X_y=True)
    X_train, X_test, y_train, y_test = train_test_split(X, y)
    assert judge(X, y, X_test, y_test, folds=2) is None
