import keras
import numpy as np


def network():
    inputs = keras.Input((12,))
    net = keras.Model(inputs, keras.layers.Dense(1, activation="sigmoid")(inputs))
    net.compile("adam", "binary_crossentropy", metrics=["accuracy"])
    return net


def main():
    X, y = np.load("data/eggs.npy"), np.load("data/hatched.npy")
    net = network()
    net.fit(X, y, epochs=50)
    _, accuracy = net.evaluate(X, y)  # expect: LK201
    print(f"accuracy {accuracy:.1%}")


if __name__ == "__main__":
    main()
