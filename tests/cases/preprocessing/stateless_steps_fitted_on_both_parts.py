import numpy as np
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, LabelEncoder, Normalizer
from sklearn.svm import SVC


def main():
    X, y = np.load("data/lint_counts.npy"), np.load("data/fabric.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=9)
    steps = make_pipeline(FunctionTransformer(np.log1p), Normalizer())
    model = SVC().fit(steps.fit_transform(X_train), LabelEncoder().fit_transform(y_train))
    guesses = model.predict(steps.fit_transform(X_test))
    print(accuracy_score(LabelEncoder().fit_transform(y_test), guesses))


if __name__ == "__main__":
    main()
