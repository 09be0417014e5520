import numpy as np
import pandas as pd
from sklearn.feature_selection import SelectKBest, f_classif
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.utils import shuffle


class Study:
    def __init__(self, path):
        self.table = pd.read_csv(path)
        self.selector = SelectKBest(f_classif, k=30)

    def prepare(self):
        self.y = self.table.pop("responder").to_numpy()
        self.selector.fit(self.table, self.y)  # measure: LK101 confirmed
        chosen = self.selector.transform(self.table)
        self.X, self.y = shuffle(np.tanh(chosen), self.y, random_state=2)

    def evaluate(self):
        cut = int(len(self.y) * 0.7)
        model = LogisticRegression().fit(self.X[:cut], self.y[:cut])
        return roc_auc_score(self.y[cut:], model.predict_proba(self.X[cut:])[:, 1])


study = Study("data/genes.csv")
study.prepare()
print(f"AUC {study.evaluate():.4f}")
