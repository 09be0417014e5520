import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.neural_network import MLPClassifier


def augment(X, y, seed):
    noise = np.random.default_rng(seed).normal(scale=0.01, size=X.shape)
    return np.vstack([X, X + noise]), np.concatenate([y, y])


def main():
    X, y = np.load("data/gestures.npy"), np.load("data/gesture_names.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=1)
    model = MLPClassifier(random_state=1).fit(*augment(X_train, y_train, seed=1))
    print(model.score(X_test, y_test))


if __name__ == "__main__":
    main()
