import numpy as np
from imblearn.metrics import geometric_mean_score
from imblearn.over_sampling import SVMSMOTE
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import RepeatedStratifiedKFold


def fold_scores(X, y):
    sampler = SVMSMOTE(random_state=1)
    for fit, out in RepeatedStratifiedKFold(n_splits=5, n_repeats=3, random_state=1).split(X, y):
        model = LogisticRegression().fit(*sampler.fit_resample(X[fit], y[fit]))
        yield geometric_mean_score(y[out], model.predict(X[out]))


if __name__ == "__main__":
    scores = list(fold_scores(np.load("data/pulses.npy"), np.load("data/is_pulsar.npy")))
    print(np.mean(scores), np.std(scores))
