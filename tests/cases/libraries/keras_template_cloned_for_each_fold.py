import keras
import numpy as np
from sklearn.model_selection import StratifiedKFold


def main():
    X, y = np.load("data/echoes.npy"), np.load("data/is_mine.npy")
    template = keras.Sequential([keras.Input((60,)), keras.layers.Dense(1, activation="sigmoid")])
    accuracies = []
    for fit, out in StratifiedKFold(5, shuffle=True, random_state=0).split(X, y):
        net = keras.models.clone_model(template)
        net.compile(optimizer="adam", loss="binary_crossentropy", metrics=["accuracy"])
        net.fit(X[fit], y[fit], epochs=30, verbose=0)
        _, accuracy = net.evaluate(X[out], y[out], verbose=0)
        accuracies.append(accuracy)
    print(np.mean(accuracies), np.std(accuracies))


if __name__ == "__main__":
    main()
