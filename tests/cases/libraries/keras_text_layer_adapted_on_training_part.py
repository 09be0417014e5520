import pandas as pd
import tensorflow as tf
from sklearn.model_selection import train_test_split


def main():
    recipes = pd.read_csv("data/recipes.csv")
    train, test = train_test_split(recipes, stratify=recipes["vegan"], random_state=1)
    words = tf.keras.layers.TextVectorization(max_tokens=5000, output_mode="tf_idf")
    words.adapt(train["method"].values)
    net = tf.keras.Sequential([tf.keras.layers.Dense(1, activation="sigmoid")])
    net.compile("adam", "binary_crossentropy", metrics=["accuracy"])
    stop = tf.keras.callbacks.EarlyStopping(patience=2, restore_best_weights=True)
    net.fit(words(train["method"].values), train["vegan"], epochs=30, validation_split=0.1, callbacks=[stop])
    print(net.evaluate(words(test["method"].values), test["vegan"]))


if __name__ == "__main__":
    main()
