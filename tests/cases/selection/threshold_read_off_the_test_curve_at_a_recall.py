import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score, precision_recall_curve
from sklearn.model_selection import train_test_split

wells = pd.read_csv("wells.csv")
X, y = wells.drop(columns="dry"), wells["dry"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
risk = LogisticRegression().fit(X_train, y_train).predict_proba(X_test)[:, 1]
_, recall, cuts = precision_recall_curve(y_test, risk)  # expect: LK203
cut = cuts[np.where(recall[:-1] >= 0.9)[0][-1]]
print(f1_score(y_test, risk >= cut))
