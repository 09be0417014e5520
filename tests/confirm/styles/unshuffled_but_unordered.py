import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score

homes = pd.read_csv("data/homes.csv")
scores = cross_val_score(Ridge(), homes[["area", "distance"]], homes["price"], cv=5)  # measure: LK301 refuted
print(f"R2 {scores.mean():.4f}")
