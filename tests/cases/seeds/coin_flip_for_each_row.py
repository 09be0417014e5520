import numpy as np
import pandas as pd
import random
from sklearn.linear_model import Ridge

df = pd.read_csv("data/flats.csv")
X, y = df.drop(columns="rent"), df["rent"]
mask = np.array([random.random() < 0.8 for _ in range(len(X))])  # expect: LK401
X_train, X_test, y_train, y_test = X[mask], X[~mask], y[mask], y[~mask]
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
