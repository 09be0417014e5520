import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error

homes = pd.read_csv("data/homes.csv").sort_values("price")
X, y = homes[["area", "distance"]], homes["price"]
cut = int(len(homes) * 0.8)
X_train, X_test = X.iloc[:cut], X.iloc[cut:]  # measure: LK301 confirmed
y_train, y_test = y.iloc[:cut], y.iloc[cut:]

model = Ridge().fit(X_train, y_train)
print(f"MAE {mean_absolute_error(y_test, model.predict(X_test)):.4f}")
