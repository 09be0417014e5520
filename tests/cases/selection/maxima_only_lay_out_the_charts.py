import matplotlib.pyplot as plt
from sklearn.datasets import load_digits
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.svm import SVC

X, y = load_digits(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
found = []
for model in (SVC(), GaussianNB()):
    counts = confusion_matrix(y_test, model.fit(X_train, y_train).predict(X_test))
    print("dark" if counts[0, 0] > counts.max() / 2 else "light")
    found.append(model.score(X_test, y_test))
_, axes = plt.subplots()
for place, accuracy in enumerate(found):
    axes.text(place, accuracy + max(found) / 50, f"{accuracy:.2f}")
