import pandas as pd
from sklearn.feature_selection import SelectKBest, f_classif
from sklearn.metrics import f1_score
from sklearn.model_selection import cross_val_predict
from sklearn.naive_bayes import GaussianNB

genes = pd.read_csv("data/genes.csv")
y = genes.pop("responder")
X = SelectKBest(f_classif, k=30).fit_transform(genes, y)  # measure: LK102 confirmed

predicted = cross_val_predict(GaussianNB(), X, y, cv=4, n_jobs=-1)
print(f"F1 {f1_score(y, predicted):.4f}")
