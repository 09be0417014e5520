from flaml import AutoML
from sklearn.datasets import load_diabetes
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

X_train, X_test, y_train, y_test = train_test_split(*load_diabetes(return_X_y=True), random_state=0)

honest, tuned = AutoML(), AutoML()
honest.fit(X_train=X_train, y_train=y_train, task="regression")
tuned.fit(X_train, y_train, X_val=X_test, y_val=y_test, task="regression")  # expect: LK203
print(r2_score(y_test, honest.predict(X_test)), r2_score(y_test, tuned.predict(X_test)))
