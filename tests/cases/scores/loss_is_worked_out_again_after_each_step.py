import keras
import numpy as np
import tensorflow as tf

X, y = np.load("x.npy"), np.load("y.npy")
model = keras.Sequential([keras.layers.Dense(1)])
def loss():
    return tf.reduce_mean(tf.square(y - model(X)))
for epoch in range(10):
    with tf.GradientTape() as tape:
        value = loss()
    tape.gradient(value, model.trainable_weights)
    print(loss())
