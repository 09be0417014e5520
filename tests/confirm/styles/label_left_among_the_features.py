import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score

homes = pd.read_csv("data/homes.csv").dropna()
y = homes["price"]
X = homes.drop(columns=["district"]).to_numpy()  # measure: LK105 confirmed

scores = cross_val_score(Ridge(), X, y, cv=KFold(4, shuffle=True, random_state=0))
print(f"R2 {scores.mean():.4f}")
