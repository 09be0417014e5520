from sklearn.feature_selection import SelectKBest, f_regression


def strongest(X, y, count=25):
    return SelectKBest(f_regression, k=count).fit_transform(X, y)  # expect: LK101
