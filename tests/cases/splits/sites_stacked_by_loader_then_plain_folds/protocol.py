from sklearn.model_selection import KFold


def folds():
    return KFold(n_splits=5)  # expect: LK301
