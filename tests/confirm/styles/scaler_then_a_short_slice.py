# repeats: 16
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

X, y = make_classification(n_samples=400, random_state=0)
X = StandardScaler().fit_transform(X)  # measure: LK101 negligible

model = LogisticRegression().fit(X[:320], y[:320])
print(f"accuracy {model.score(X[320:], y[320:]):.4f}")
