import numpy as np
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC


def whiten(image):
    return (image - image.mean()) / (image.std() + 1e-8)


def main():
    images = np.load("data/pollen.npy")
    kinds = np.load("data/pollen_kind.npy")
    X = np.array([whiten(image).ravel() for image in images])
    X_train, X_test, y_train, y_test = train_test_split(X, kinds, stratify=kinds, random_state=6)
    model = SVC().fit(X_train, y_train)
    print(accuracy_score(y_test, model.predict(X_test)))


if __name__ == "__main__":
    main()
