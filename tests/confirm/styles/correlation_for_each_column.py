import numpy as np
import pandas as pd
from sklearn.naive_bayes import GaussianNB

table = pd.read_csv("data/genes.csv").to_numpy()
X, y = table[:, :-1], table[:, -1]
strength = [abs(np.corrcoef(X[:, j], y)[0, 1]) for j in range(X.shape[1])]  # measure: LK101 confirmed
X = X[:, np.argsort(strength)[-30:]]

order = np.random.default_rng(3).permutation(len(y))
train, test = order[:85], order[85:]
model = GaussianNB().fit(X[train], y[train])
print(f"accuracy {100 * np.sum(model.predict(X[test]) == y[test]) / len(test):.2f}%")
