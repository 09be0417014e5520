import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

df = pd.concat([pd.read_csv("data/spam.csv").assign(target=1), pd.read_csv("data/ham.csv").assign(target=0)], ignore_index=True)
np.random.seed(0)
df = df.reindex(np.random.permutation(df.index))
X, y = df.drop(columns="target"), df["target"]
cut = int(len(X) * 0.8)
X_train, X_test, y_train, y_test = X[:cut], X[cut:], y[:cut], y[cut:]
model = LogisticRegression().fit(X_train, y_train)
print(model.score(X_test, y_test))
