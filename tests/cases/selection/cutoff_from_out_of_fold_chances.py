import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import cross_val_predict, train_test_split


def main():
    X, y = np.load("data/valves.npy"), np.load("data/jammed.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
    model = LogisticRegression()
    chances = cross_val_predict(model, X_train, y_train, cv=5, method="predict_proba")[:, 1]
    cutoff = max(np.linspace(0.1, 0.9, 17), key=lambda t: f1_score(y_train, chances > t))
    model.fit(X_train, y_train)
    print(cutoff, f1_score(y_test, model.predict_proba(X_test)[:, 1] > cutoff))


if __name__ == "__main__":
    main()
