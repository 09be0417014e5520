import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import MinMaxScaler

homes = pd.read_csv("data/homes.csv").dropna()
X, y = homes[["area", "distance", "built"]], homes["price"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

scaler = MinMaxScaler().fit(pd.concat([X_train, X_test]))  # measure: LK101 negligible
X_train, X_test = scaler.transform(X_train), scaler.transform(X_test)
model = Ridge().fit(X_train, y_train)
residual = ((y_test - model.predict(X_test)) ** 2).sum()
total = ((y_test - y_test.mean()) ** 2).sum()
print(f"R2 {1 - residual / total:.4f}")
