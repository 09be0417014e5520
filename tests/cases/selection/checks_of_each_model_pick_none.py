import joblib
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.svm import SVC

X, y = load_digits(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
for name, model in {"svc": SVC(), "bayes": GaussianNB()}.items():
    model.fit(X_train, y_train)
    seen, unseen = model.score(X_train, y_train), model.score(X_test, y_test)
    verdict = "fine"
    if seen > unseen + 0.05:
        verdict = "overfitted"
    print(name, unseen, verdict)
    if unseen < 0.5:
        continue
    joblib.dump(model, name)
