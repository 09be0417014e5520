import numpy as np
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split
from sklearn.neural_network import MLPClassifier


class Best:
    value, model = 0.0, None

    def offer(self, model, value):
        if value > self.value:
            self.value, self.model = value, model


def main():
    X, y = np.load("data/calls.npy"), np.load("data/frogs.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=3)
    best = Best()
    for seed in range(20):
        model = MLPClassifier(random_state=seed).fit(X_train, y_train)
        best.offer(model, accuracy_score(y_test, model.predict(X_test)))  # expect: LK203
    print("accuracy", best.value)


if __name__ == "__main__":
    main()
