import pandas as pd
from sklearn.linear_model import Ridge

df = pd.read_csv("data/gems.csv")
mines = pd.read_csv("data/mines.csv").sort_values("altitude")
df = df.merge(mines, on="mine", how="left").drop(columns="mine")
X, y = df.drop(columns="target"), df["target"]
cut = int(len(X) * 0.8)
X_train, X_test, y_train, y_test = X[:cut], X[cut:], y[:cut], y[cut:]
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
