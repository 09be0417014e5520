import numpy as np

import tensorflow as tf
ds = tf.data.Dataset.from_tensor_slices((np.load("x.npy"), np.load("y.npy"))).shuffle(999, seed=1)
train = ds.skip(100).batch(2); val = ds.take(100).batch(2)
m = tf.keras.Sequential([]); h = m.fit(train, validation_data=val)  # expect: LK202
print(h.history["val_accuracy"][-1])
