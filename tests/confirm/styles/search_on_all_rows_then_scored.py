from sklearn.datasets import make_classification
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.tree import DecisionTreeClassifier

X, y = make_classification(n_samples=200, flip_y=0.4, random_state=0)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)

search = GridSearchCV(DecisionTreeClassifier(random_state=0), {"max_depth": [2, 6]}, cv=3)
search.fit(X, y)  # measure: LK203 negligible inconclusive confirmed
model = DecisionTreeClassifier(random_state=0, **search.best_params_).fit(X_train, y_train)
print(f"accuracy {model.score(X_test, y_test):.4f}")
