"""The best score is kept without a plain `if`, or outside a plain variable."""

import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVR
from torch.utils.data import *
from tracking import Board

plots = pd.read_csv("plots.csv")
X, y = plots.drop(columns="harvest"), plots["harvest"]

X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=1)
best = 0
for cost in range(1, 30):
    fit = SVR(C=cost).fit(X_train, y_train).score(X_test, y_test)  # expect: LK203
    best = fit if fit > best else best
print(best)

X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=2)
best = 0
for cost in range(1, 30):
    fit = SVR(C=cost).fit(X_train, y_train).score(X_test, y_test)  # expect: LK203
    best = np.maximum(best, fit)
print(best)

X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=3)
best = 0
for cost in range(1, 30):
    fit = SVR(C=cost).fit(X_train, y_train).score(X_test, y_test)  # expect: LK203
    best = max(best, fit)
print(best)

X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
board = Board()
for cost in range(1, 30):
    fit = SVR(C=cost).fit(X_train, y_train).score(X_test, y_test)  # expect: LK203
    if fit > board.best:
        board.best = fit
print(board.best)

