import pandas as pd
from sklearn.feature_selection import SelectKBest, f_classif
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV

genes = pd.read_csv("data/genes.csv")
y = genes.pop("responder")
X = SelectKBest(f_classif, k=30).fit_transform(genes, y)  # measure: LK102 confirmed

search = GridSearchCV(LogisticRegression(), {"C": [0.1, 1]}, cv=3, scoring="roc_auc", n_jobs=-1)
search.fit(X, y)
print(f"AUC {search.best_score_:.4f}")
