import numpy as np
from sklearn.model_selection import KFold
from sklearn.tree import DecisionTreeRegressor


def validate(model, X, y):
    errors = []
    for _, held in KFold(5, shuffle=True, random_state=7).split(X):
        model.fit(X, y)
        residuals = y[held] - model.predict(X[held])
        errors.append(np.square(residuals).mean())  # expect: LK202
    return np.mean(errors), np.std(errors)


if __name__ == "__main__":
    tree = DecisionTreeRegressor(random_state=7)
    print(validate(tree, np.load("data/canoes.npy"), np.load("data/speed.npy")))
