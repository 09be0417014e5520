import keras

net = keras.Sequential([keras.layers.Dense(24, activation="relu"), keras.layers.Dense(1)])
net.compile("adam", "mae")


def get_network():
    return net
