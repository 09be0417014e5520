import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score

from .evaluation.folds import splitter

loads = pd.read_csv("data/loads.csv")
scores = cross_val_score(Ridge(), loads.drop(columns="fuel"), loads["fuel"], cv=splitter())
print(scores.mean(), scores.std())
