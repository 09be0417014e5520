import keras
import numpy as np
from sklearn.model_selection import train_test_split


def main():
    X, y = np.load("data/kilns.npy"), np.load("data/gloss.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
    norm = keras.layers.Normalization()
    norm.adapt(X_train)
    net = keras.Sequential([keras.layers.Dense(16, activation="relu"), keras.layers.Dense(1)])
    net.compile("adam", "mse")
    net.fit(norm(X_train), y_train, epochs=20)
    norm.adapt(X_test)  # expect: LK103
    print(net.evaluate(norm(X_test), y_test))


if __name__ == "__main__":
    main()
