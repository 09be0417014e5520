import numpy as np
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

X, y = load_breast_cancer(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.1, stratify=y, random_state=4)


def norm(a):
    return (a - a.min(axis=0)) / np.ptp(a, axis=0)  # measure: LK103 confirmed


m = LogisticRegression(C=100, max_iter=999).fit(norm(X_train), y_train)
print(f"accuracy {m.score(norm(X_test), y_test):.4f}")
