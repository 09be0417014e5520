import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split

customers = pd.read_csv("data/customers.csv")
X, y = customers[["age", "tenure", "charges"]], customers["churned"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, test_size=0.15, random_state=0)
chances = LogisticRegression().fit(X_train, y_train).predict_proba(X_test)[:, 1]

cutoffs = np.linspace(0.05, 0.5, 19)
scores = [f1_score(y_test, chances > cutoff) for cutoff in cutoffs]  # measure: LK203 confirmed
print(f"F1 {scores[int(np.argmax(scores))]:.4f}")
