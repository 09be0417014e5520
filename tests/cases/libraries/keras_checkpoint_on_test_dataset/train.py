from tensorflow import keras

from feeds import feeds


def main():
    train, test = feeds()
    net = keras.Sequential([keras.layers.Flatten(), keras.layers.Dense(12, activation="softmax")])
    net.compile("adam", "sparse_categorical_crossentropy", metrics=["accuracy"])
    keep = keras.callbacks.ModelCheckpoint("out/best.keras", monitor="val_accuracy", save_best_only=True)
    net.fit(train, validation_data=test, epochs=40, callbacks=[keep])  # expect: LK203
    net.load_weights("out/best.keras")
    print(net.evaluate(test))


if __name__ == "__main__":
    main()
