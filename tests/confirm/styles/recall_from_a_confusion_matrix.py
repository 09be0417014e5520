# repeats: 16
from sklearn.datasets import make_classification
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

X, y = make_classification(n_samples=400, weights=[0.93], random_state=0)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # measure: LK302 confirmed
tn, fp, fn, tp = confusion_matrix(y_test, GaussianNB().fit(X_train, y_train).predict(X_test)).ravel()
print(f"recall {tp / (tp + fn):.4f}")
