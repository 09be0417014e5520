import os

import keras
import numpy as np


def read_folders(root):
    clips, labels = [], []
    for label, instrument in enumerate(["oboe", "cello", "horn"]):
        for name in os.listdir(os.path.join(root, instrument)):
            clips.append(np.load(os.path.join(root, instrument, name)))
            labels.append(label)
    return np.array(clips), np.array(labels)


def main():
    X, y = read_folders("data/clips")
    net = keras.Sequential([keras.layers.Flatten(), keras.layers.Dense(3, activation="softmax")])
    net.compile("adam", "sparse_categorical_crossentropy", metrics=["accuracy"])
    history = net.fit(X, y, epochs=10, validation_split=0.25)  # expect: LK301
    print(history.history["val_accuracy"][-1])


if __name__ == "__main__":
    main()
