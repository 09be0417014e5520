import pandas as pd
from sklearn.linear_model import Ridge

df = pd.read_csv("data/demand.csv", parse_dates=["date"]).sort_values("date", ascending=False)
df["yesterday"] = df["target"].shift(-1)
df = df.dropna().sort_values("date")
X, y = df[["yesterday", "promo"]], df["target"]
cut = int(len(X) * 0.8)
X_train, X_test, y_train, y_test = X[:cut], X[cut:], y[:cut], y[cut:]
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
