import numpy as np
import tensorflow as tf
from sklearn.model_selection import train_test_split


def main():
    owls, hawks = np.load("data/owls.npy"), np.load("data/hawks.npy")
    X = np.vstack((owls, hawks))
    y = np.r_[np.zeros(len(owls)), np.ones(len(hawks))]
    net = tf.keras.Sequential([tf.keras.layers.Dense(1, activation="sigmoid")])
    net.compile("adam", "binary_crossentropy", metrics=["accuracy"])
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
    train = tf.data.Dataset.from_tensor_slices((X_train, y_train)).shuffle(1000).batch(32)
    test = tf.data.Dataset.from_tensor_slices((X_test, y_test)).batch(32)
    net.fit(train, epochs=5)
    print(net.evaluate(test))


if __name__ == "__main__":
    main()
