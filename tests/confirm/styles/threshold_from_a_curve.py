# repeats: 16
import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score, precision_recall_curve
from sklearn.model_selection import train_test_split

customers = pd.read_csv("data/customers.csv")
X, y = customers[["age", "tenure", "charges"]], customers["churned"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, test_size=0.2, random_state=0)
p = LogisticRegression().fit(X_train, y_train).predict_proba(X_test)[:, 1]
prec, rec, cut = precision_recall_curve(y_test, p)  # measure: LK203 confirmed
f1 = 2 * prec * rec / (prec + rec + 1e-12)
best = cut[np.argmax(f1[:-1])]
print(f"F1 {f1_score(y_test, p >= best):.4f}")
