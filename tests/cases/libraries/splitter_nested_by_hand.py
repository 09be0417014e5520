import numpy as np
from sklearn.kernel_ridge import KernelRidge
from sklearn.model_selection import KFold, RandomizedSearchCV

SPACE = {"alpha": np.logspace(-4, 1, 30), "gamma": np.logspace(-3, 0, 30)}


def main():
    X, y = np.load("data/ligands.npy"), np.load("data/affinity.npy")
    outer = []
    for fit, out in KFold(5, shuffle=True, random_state=0).split(X):
        inner = KFold(3, shuffle=True, random_state=1)
        search = RandomizedSearchCV(KernelRidge(kernel="rbf"), SPACE, cv=inner, random_state=1).fit(X[fit], y[fit])
        print("inner", search.best_score_)
        outer.append(search.best_estimator_.score(X[out], y[out]))
    print(np.mean(outer), np.std(outer))


if __name__ == "__main__":
    main()
