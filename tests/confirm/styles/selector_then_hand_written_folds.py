import numpy as np
import pandas as pd
from sklearn.feature_selection import SelectKBest, f_classif
from sklearn.naive_bayes import GaussianNB

genes = pd.read_csv("data/genes.csv")
y = genes.pop("responder").to_numpy()
X = SelectKBest(f_classif, k=30).fit_transform(genes, y)  # measure: LK102 confirmed

chunks = np.array_split(np.random.RandomState(0).permutation(len(y)), 4)
hits = []
for k, held in enumerate(chunks):
    kept = np.concatenate(chunks[:k] + chunks[k + 1 :])
    model = GaussianNB().fit(X[kept], y[kept])
    hits.append(np.mean(model.predict(X[held]) == y[held]))
print(f"accuracy {np.mean(hits):.4f}")
