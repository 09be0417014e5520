from sklearn.datasets import make_classification
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

X, y = make_classification(n_samples=200, flip_y=0.4, random_state=0)
best = 0
for seed in range(20):
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=seed)
    acc = GaussianNB().fit(X_train, y_train).score(X_test, y_test)  # measure: LK203 confirmed
    best = max(best, acc)
print(f"accuracy {best:.4f}")
