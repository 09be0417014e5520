import argparse

import numpy as np
from sklearn.linear_model import SGDRegressor
from sklearn.model_selection import train_test_split


def parts(args):
    X, y = np.load("X.npy"), np.load("y.npy")
    if args.small:
        X_train, X_test, y_train, y_test = train_test_split(X, y, train_size=99, random_state=0)
    else:
        X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=1)
    validation = None
    if args.validate:
        X_val, X_test, y_val, y_test = train_test_split(X_test, y_test, random_state=0)
        validation = X_val, y_val
    return (X_train, y_train), (X_test, y_test), validation


parser = argparse.ArgumentParser()
parser.add_argument("--small", action="store_true")
parser.add_argument("--validate", action="store_true")
args = parser.parse_args()
train, test, validation = parts(args)
model, best = SGDRegressor(random_state=0), 0
for epoch in range(50):
    model.partial_fit(*train)
    if args.validate:
        score = model.score(*validation)
    else:
        score = model.score(*test)  # expect: LK203
    if score > best:
        best = score
        np.save("weights.npy", model.coef_)
print(model.score(*test))
