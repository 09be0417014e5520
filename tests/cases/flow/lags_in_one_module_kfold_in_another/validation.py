from sklearn.model_selection import KFold, cross_val_score


def assess(model, X, y):
    folds = KFold(n_splits=5)  # expect: LK303
    scores = cross_val_score(model, X, y, cv=folds)
    return scores.mean(), scores.std()
