from sklearn.model_selection import GridSearchCV, StratifiedKFold
from xgboost import XGBClassifier


def tune(X, y):
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    return GridSearchCV(XGBClassifier(random_state=0), {"max_depth": [2, 4, 6]}, cv=folds).fit(X, y)
