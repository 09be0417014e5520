import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

genes = pd.read_csv("data/genes.csv")
y = genes.pop("responder")
ranker = Ridge(alpha=100).fit(genes, y)  # measure: LK101 confirmed
top = genes.columns[np.argsort(np.abs(ranker.coef_))[-30:]]

X_train, X_test, y_train, y_test = train_test_split(genes[top], y, stratify=y, random_state=0)
model = GaussianNB().fit(X_train, y_train)
print(f"accuracy {accuracy_score(y_test, model.predict(X_test)):.4f}")
