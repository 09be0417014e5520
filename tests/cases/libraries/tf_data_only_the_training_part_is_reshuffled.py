import keras
import numpy as np
import tensorflow as tf

model = keras.Sequential([keras.layers.Dense(1)])

rows = tf.data.Dataset.from_tensor_slices((np.load("x.npy"), np.load("y.npy")))
rows = rows.shuffle(5000, seed=1, reshuffle_each_iteration=False)
train = rows.take(4000).shuffle(1000).map(lambda x, y: (x / 255, y)).batch(32)
test = rows.skip(4000).map(lambda x, y: (x / 255, y)).batch(32)
model.fit(train.repeat(), steps_per_epoch=100)
print(model.evaluate(test))
