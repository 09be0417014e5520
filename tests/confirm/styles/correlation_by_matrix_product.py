import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

g = pd.read_csv("data/genes.csv")
y = g.pop("responder").to_numpy()
X = g.to_numpy()
Xc = X - X.mean(axis=0)
yc = y - y.mean()
r = Xc.T @ yc / (np.linalg.norm(Xc, axis=0) * np.linalg.norm(yc))  # measure: LK101 confirmed
X = X[:, np.argsort(-np.abs(r))[:25]]
a, b, c, d = train_test_split(X, y, stratify=y, random_state=0)
print(f"accuracy {GaussianNB().fit(a, c).score(b, d):.4f}")
