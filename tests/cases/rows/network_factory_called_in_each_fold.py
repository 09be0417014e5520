import keras
import numpy as np
from sklearn.model_selection import KFold


def fresh():
    net = keras.Sequential([keras.layers.Dense(8, activation="relu"), keras.layers.Dense(1)])
    net.compile("adam", "mae")
    return net


def main():
    X, y = np.load("data/bells.npy"), np.load("data/pitch.npy")
    net = fresh()
    net.summary()
    losses = []
    for fit, out in KFold(5, shuffle=True, random_state=0).split(X):
        net = fresh()
        net.fit(X[fit], y[fit], epochs=30)
        losses.append(net.evaluate(X[out], y[out]))
    print(np.mean(losses), np.std(losses))


if __name__ == "__main__":
    main()
