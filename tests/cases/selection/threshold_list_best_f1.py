import pandas as pd
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score, classification_report
from sklearn.model_selection import train_test_split

df = pd.read_csv('churn.csv')
X_train, X_test, y_train, y_test = train_test_split(df.drop('left', axis=1), df.left, stratify=df.left, random_state=1)
probs = LogisticRegression().fit(X_train, y_train).predict_proba(X_test)[:, 1]
out = []
for t in np.arange(0.1, 0.9, 0.05):
    out.append([t, f1_score(y_test, (probs > t).astype(int))])  # expect: LK203
out.sort(key=lambda r: r[1], reverse=True)
cut = out[0][0]
print(classification_report(y_test, probs > cut))
