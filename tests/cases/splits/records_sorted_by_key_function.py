import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score

import json
records = json.load(open("data/gems.json"))
records.sort(key=lambda r: r["target"])
df = pd.DataFrame(records)
X, y = df.drop(columns="target"), df["target"]
scores = cross_val_score(Ridge(), X, y, cv=KFold(5))  # expect: LK301
print(scores.mean(), scores.std())
