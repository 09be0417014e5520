from sklearn.model_selection import KFold, cross_validate

SCORING = {"mse": "neg_mean_squared_error", "fit": "r2"}


def run(model, X, y):
    return cross_validate(model, X, y, scoring=SCORING, cv=KFold(5, shuffle=True, random_state=9))
