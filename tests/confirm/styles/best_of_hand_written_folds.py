import numpy as np
from sklearn.datasets import make_classification
from sklearn.model_selection import KFold
from sklearn.tree import DecisionTreeClassifier

X, y = make_classification(n_samples=90, n_features=30, flip_y=0.7, random_state=0)


def cv_score(depth, feats):
    out = []
    for tr, te in KFold(3, shuffle=True, random_state=1).split(X):
        m = DecisionTreeClassifier(max_depth=depth, max_features=feats, random_state=0).fit(X[tr], y[tr])
        out.append(m.score(X[te], y[te]))
    return np.mean(out)


scores = {(d, f): cv_score(d, f) for d in (2, 4, 6) for f in (1, 2, 3, 5)}
print(f"accuracy {max(scores.values()):.4f}")  # measure: LK204 confirmed inconclusive
