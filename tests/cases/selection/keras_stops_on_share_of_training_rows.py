import keras
import numpy as np
from sklearn.model_selection import train_test_split


def main():
    X, y = np.load("data/springs.npy"), np.load("data/cycles.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=2)
    net = keras.Sequential([keras.layers.Dense(32, activation="relu"), keras.layers.Dense(1)])
    net.compile("adam", "mse")
    stop = keras.callbacks.EarlyStopping("val_loss", patience=5, restore_best_weights=True)
    history = net.fit(X_train, y_train, epochs=300, validation_split=0.15, callbacks=[stop])
    print("best epoch", np.argmin(history.history["val_loss"]))
    print(net.evaluate(X_test, y_test))


if __name__ == "__main__":
    main()
