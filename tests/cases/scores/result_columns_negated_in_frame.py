import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_validate

df = pd.read_csv("data/flats.csv")
X, y = df.drop(columns="rent"), df["rent"]
folds = KFold(5, shuffle=True, random_state=0)
table = pd.DataFrame(cross_validate(Ridge(), X, y, cv=folds, scoring="neg_mean_squared_error"))
table["test_score"] = table["test_score"].mul(-1)
print(np.sqrt(table["test_score"]).describe())
