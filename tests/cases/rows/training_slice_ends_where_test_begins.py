import numpy as np
from sklearn.linear_model import Ridge


def parts(rows, shares=(0.6, 0.8)):
    return np.split(rows, [int(share * len(rows)) for share in shares])


def main():
    rows = np.random.default_rng(5).permutation(np.loadtxt("data/slates.csv", delimiter=","))
    train, valid, test = parts(rows)
    models = [Ridge(alpha).fit(train[:, :-1], train[:, -1]) for alpha in (0.1, 1, 10)]
    best = max(models, key=lambda m: m.score(valid[:, :-1], valid[:, -1]))
    print(best.score(test[:, :-1], test[:, -1]))


if __name__ == "__main__":
    main()
