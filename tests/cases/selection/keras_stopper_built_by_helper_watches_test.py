import keras
import numpy as np
from sklearn.model_selection import train_test_split


def hooks(patience):
    return [keras.callbacks.EarlyStopping(patience=patience, restore_best_weights=True)]


def main():
    X, y = np.load("data/lenses.npy"), np.load("data/blur.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=2)
    net = keras.Sequential([keras.layers.Dense(32, activation="relu"), keras.layers.Dense(1)])
    net.compile("adam", "mse")
    options = {"epochs": 300, "callbacks": hooks(8), "validation_data": (X_test, y_test)}
    net.fit(X_train, y_train, **options)  # expect: LK203
    print(net.evaluate(X_test, y_test))


if __name__ == "__main__":
    main()
