import numpy as np
import pandas as pd
from sklearn.feature_selection import SelectKBest, f_classif
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold
from sklearn.naive_bayes import GaussianNB

genes = pd.read_csv("data/genes.csv")
y = genes.pop("responder").to_numpy()
X = SelectKBest(f_classif, k=30).fit_transform(genes, y)  # measure: LK102 confirmed

chances = np.zeros(len(y))
for train, test in StratifiedKFold(4, shuffle=True, random_state=0).split(X, y):
    chances[test] = GaussianNB().fit(X[train], y[train]).predict_proba(X[test])[:, 1]
print(f"AUC {roc_auc_score(y, chances):.4f}")
