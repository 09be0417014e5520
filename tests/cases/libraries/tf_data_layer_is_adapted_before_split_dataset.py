import keras
import numpy as np
import tensorflow as tf

model = keras.Sequential([keras.layers.Dense(1)])

rows = tf.data.Dataset.from_tensor_slices((np.load("x.npy"), np.load("y.npy")))
scale = keras.layers.Normalization()
scale.adapt(rows.map(lambda x, y: x))  # expect: LK101
train, test = keras.utils.split_dataset(rows.map(lambda x, y: (scale(x), y)), 0.8, shuffle=True)  # expect: LK401
model.fit(train.batch(8))
print(model.evaluate(test.batch(8)))
