# repeats: 16
import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedShuffleSplit
from sklearn.preprocessing import scale

customers = pd.read_csv("data/customers.csv")
X = scale(customers[["age", "tenure", "charges"]])  # measure: LK101 negligible
y = customers["upgraded"].to_numpy()

train, test = next(StratifiedShuffleSplit(1, test_size=0.3, random_state=0).split(X, y))
model = LogisticRegression().fit(X[train], y[train])
predicted = model.predict(X[test])
tp = np.sum((predicted == 1) & (y[test] == 1))
fp = np.sum((predicted == 1) & (y[test] == 0))
fn = np.sum((predicted == 0) & (y[test] == 1))
precision, recall = tp / (tp + fp), tp / (tp + fn)
print(f"F1 {2 * precision * recall / (precision + recall):.4f}")
