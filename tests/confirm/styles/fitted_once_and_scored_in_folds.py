import numpy as np
from sklearn.datasets import make_classification
from sklearn.metrics import accuracy_score
from sklearn.model_selection import KFold
from sklearn.tree import DecisionTreeClassifier

X, y = make_classification(n_samples=300, flip_y=0.3, random_state=0)
model = DecisionTreeClassifier(random_state=0).fit(X, y)
scores = []
for _, test in KFold(3, shuffle=True, random_state=0).split(X):
    scores.append(accuracy_score(y[test], model.predict(X[test])))  # measure: LK202 confirmed
print(f"accuracy {np.mean(scores):.4f}")
