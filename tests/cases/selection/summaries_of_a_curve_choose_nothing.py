import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import auc, precision_recall_curve, recall_score
from sklearn.model_selection import train_test_split

X, y = np.load("scans.npy"), np.load("found.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
risk = LogisticRegression().fit(X_train, y_train).predict_proba(X_test)[:, 1]
precisions, recalls, _ = precision_recall_curve(y_test, risk)
print("break-even", np.max([min(p, r) for p, r in zip(precisions, recalls)]))

cuts = np.linspace(0, 1, 50)
found = np.array([recall_score(y_test, risk > cut) for cut in cuts])
print("area", auc(cuts, (found - found.min()) / (found.max() - found.min())))
