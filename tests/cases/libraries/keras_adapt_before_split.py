import keras
import numpy as np
from sklearn.model_selection import train_test_split


def network(reference):
    standardise = keras.layers.Normalization()
    standardise.adapt(reference)  # expect: LK101
    net = keras.Sequential([standardise, keras.layers.Dense(32, activation="relu"), keras.layers.Dense(1)])
    net.compile(optimizer="adam", loss="mse")
    return net


def main():
    X, y = np.load("data/engines.npy"), np.load("data/consumption.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    net = network(X)
    net.fit(X_train, y_train, epochs=20)
    print(net.evaluate(X_test, y_test))


if __name__ == "__main__":
    main()
