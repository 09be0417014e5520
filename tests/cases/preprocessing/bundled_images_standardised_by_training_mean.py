import numpy as np
import matplotlib.pyplot as plt
from keras.models import Sequential
from keras.layers import Dense, Conv2D, Flatten
from keras.callbacks import ModelCheckpoint

from keras.datasets import cifar10
(x_train, y_train), (x_test, y_test) = cifar10.load_data()
mean = np.mean(x_train, axis=(0, 1, 2, 3))
std = np.std(x_train, axis=(0, 1, 2, 3))
x_train = (x_train - mean) / (std + 1e-7)
x_test = (x_test - mean) / (std + 1e-7)
model = Sequential([Conv2D(8, 3), Flatten(), Dense(10)])
model.compile('adam', 'sparse_categorical_crossentropy')
model.fit(x_train, y_train, validation_data=(x_test, y_test), callbacks=[ModelCheckpoint('e{epoch}.h5')])
print(model.evaluate(x_test, y_test))
i = np.random.randint(0, len(x_test))
plt.imshow(x_test[i])
