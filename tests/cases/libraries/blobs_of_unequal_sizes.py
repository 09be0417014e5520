from sklearn.datasets import make_blobs
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

X, y = make_blobs(n_samples=[900, 50], random_state=0)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # expect: LK302
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
