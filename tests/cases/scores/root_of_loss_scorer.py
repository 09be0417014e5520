import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import make_scorer, mean_squared_error
from sklearn.model_selection import KFold, cross_val_score

df = pd.read_csv("data/flats.csv")
X, y = df.drop(columns="rent"), df["rent"]
folds = KFold(5, shuffle=True, random_state=0)
loss = make_scorer(mean_squared_error, greater_is_better=False)
scores = cross_val_score(Ridge(), X, y, cv=folds, scoring=loss)
rmse = scores ** 0.5  # expect: LK403
print(rmse.mean(), rmse.std())
