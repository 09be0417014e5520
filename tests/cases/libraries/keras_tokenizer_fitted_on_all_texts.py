import pandas as pd
from sklearn.model_selection import train_test_split
from tensorflow.keras import Sequential, layers
from tensorflow.keras.preprocessing.sequence import pad_sequences
from tensorflow.keras.preprocessing.text import Tokenizer


def encode(texts):
    tokenizer = Tokenizer(num_words=8000)
    tokenizer.fit_on_texts(texts)  # expect: LK101
    return pad_sequences(tokenizer.texts_to_sequences(texts), maxlen=60)


def main():
    headlines = pd.read_csv("data/headlines.csv")
    X, y = encode(headlines["text"]), headlines["satire"].values
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=4)
    net = Sequential([layers.Embedding(8000, 16), layers.GRU(16), layers.Dense(1, activation="sigmoid")])
    net.compile("adam", "binary_crossentropy", metrics=["accuracy"])
    net.fit(X_train, y_train, epochs=4)
    print(net.evaluate(X_test, y_test))


if __name__ == "__main__":
    main()
