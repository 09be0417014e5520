import numpy as np
from sklearn.datasets import make_classification
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold
from sklearn.svm import SVC

X, y = make_classification(n_samples=400, class_sep=0.7, random_state=0)
scores = []
for train, test in StratifiedKFold(4, shuffle=True, random_state=0).split(X, y):
    predicted = SVC().fit(X[train], y[train]).predict(X[test])
    scores.append(roc_auc_score(y[test], predicted))  # measure: LK404 confirmed
print(f"AUC {np.mean(scores):.4f}")
