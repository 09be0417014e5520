import pandas as pd
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.naive_bayes import GaussianNB

genes = pd.read_csv("data/genes.csv")
X, y = genes.drop(columns="responder").to_numpy(), genes["responder"].to_numpy()
folds = StratifiedKFold(3, shuffle=True, random_state=0)

means = {}
for start in range(10, 130, 10):
    means[start] = cross_val_score(GaussianNB(), X[:, start : start + 3], y, cv=folds).mean()
print(f"accuracy {max(means.values()):.4f}")  # measure: LK204 confirmed inconclusive
