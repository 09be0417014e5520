"""Predicted classes stay classes when they are gathered, spread over columns or passed first."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold
from sklearn.preprocessing import label_binarize

birds = pd.read_csv("birds.csv")
X, y = birds.drop(columns="species").values, birds["species"].values
truth, guesses, chances = np.array([]), np.array([]), np.zeros((0, 3))
for train, test in StratifiedKFold(5, shuffle=True, random_state=0).split(X, y):
    shares = LogisticRegression().fit(X[train], y[train]).predict_proba(X[test])
    truth = np.hstack((truth, y[test]))
    guesses = np.hstack((guesses, shares.argmax(axis=1)))
    chances = np.vstack((chances, shares))

wide = label_binarize(truth, classes=[0, 1, 2])
print(roc_auc_score(wide, chances))
spread = label_binarize(guesses, classes=[0, 1, 2])
print(roc_auc_score(wide.take([0], axis=1), spread.take([0], axis=1)))  # expect: LK404
print(roc_auc_score(wide, np.eye(3)[guesses]))  # expect: LK404
print(roc_auc_score(wide, np.arange(3) == guesses[:, None]))  # expect: LK404
print(roc_auc_score(guesses, truth))  # expect: LK404, LK405
