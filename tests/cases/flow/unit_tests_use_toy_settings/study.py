from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score
from sklearn.preprocessing import scale


def judge(X, y, X_new, y_new, folds=5):
    print(Ridge().fit(X, y).score(X_new, y_new))
    print(cross_val_score(Ridge(), scale(X), y, cv=folds))  # expect: LK102
