import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB


def tstat(X, y):
    m1 = X[y == 1].mean(axis=0)  # measure: LK101 confirmed
    m0 = X[y == 0].mean(axis=0)
    sd = X.std(axis=0)
    return np.abs(m1 - m0) / sd


g = pd.read_csv("data/genes.csv")
y = g.pop("responder").to_numpy()
X = g.to_numpy()
X = (X - X.mean(0)) / X.std(0)
X = X[:, np.argsort(-tstat(X, y))[:25]]
a, b, c, d = train_test_split(X, y, stratify=y, random_state=0)
print(f"accuracy {GaussianNB().fit(a, c).score(b, d):.4f}")
