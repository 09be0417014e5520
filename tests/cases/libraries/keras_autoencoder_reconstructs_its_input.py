import keras
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import MinMaxScaler


def main():
    hums = np.load("data/transformer_hums.npy")
    train, test = train_test_split(hums, test_size=0.2, random_state=0)
    scaler = MinMaxScaler().fit(train)
    train, test = scaler.transform(train), scaler.transform(test)
    net = keras.Sequential([keras.layers.Dense(8, activation="relu"), keras.layers.Dense(128)])
    net.compile(optimizer="adam", loss="mse")
    net.fit(train, train, epochs=25)
    print("reconstruction error", net.evaluate(test, test))


if __name__ == "__main__":
    main()
