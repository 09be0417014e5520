import matplotlib.pyplot as plt
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, learning_curve

df = pd.read_csv("data/flats.csv")
X, y = df.drop(columns="rent"), df["rent"]
folds = KFold(5, shuffle=True, random_state=0)
sizes, fit_scores, out_scores = learning_curve(Ridge(), X, y, cv=folds)
means = out_scores.mean(axis=1)
plt.errorbar(sizes, means, out_scores.std(axis=1))
plt.ylim(0, means.max() * 1.1)
