import numpy as np
from sklearn.model_selection import KFold
from tensorflow import keras


def build(width):
    inputs = keras.Input(shape=(width,))
    net = keras.Model(inputs, keras.layers.Dense(1)(keras.layers.Dense(24, activation="tanh")(inputs)))
    net.compile(optimizer="rmsprop", loss="mae")
    return net


def main():
    X, y = np.load("data/foams.npy"), np.load("data/density.npy")
    net = build(X.shape[1])
    losses = []
    for fit, out in KFold(5, shuffle=True, random_state=2).split(X):
        net.fit(X[fit], y[fit], epochs=40, verbose=0)
        losses.append(net.evaluate(X[out], y[out], verbose=0))  # expect: LK202
    print(np.mean(losses), np.std(losses))


if __name__ == "__main__":
    main()
