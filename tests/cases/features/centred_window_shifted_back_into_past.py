import pandas as pd
from sklearn.linear_model import Ridge

df = pd.read_csv("data/demand.csv", parse_dates=["date"]).sort_values("date")
df["smooth"] = df["target"].rolling(7, center=True).mean().shift(4)
df = df.dropna()
X, y = df[["smooth", "promo"]], df["target"]
cut = int(len(X) * 0.8)
X_train, X_test, y_train, y_test = X[:cut], X[cut:], y[:cut], y[cut:]
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
