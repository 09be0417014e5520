import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_curve

X, y = np.load("songs.npy"), np.load("pitch.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

chances = LogisticRegression().fit(X_train, y_train).predict_proba(X_test)[:, 1]
precision, recall, _ = precision_recall_curve(y_test, chances)  # expect: LK203
print(np.max(2 * precision * recall / (precision + recall)))
