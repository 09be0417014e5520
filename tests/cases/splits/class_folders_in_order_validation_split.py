import numpy as np
import matplotlib.pyplot as plt
from keras.models import Sequential
from keras.layers import Dense, Conv2D, Flatten

import cv2, glob
cats = np.array([cv2.imread(p) for p in glob.glob('pets/cats/*.png')])
dogs = np.array([cv2.imread(p) for p in glob.glob('pets/dogs/*.png')])
X = np.concatenate((cats, dogs)) / 255
y = np.concatenate((np.zeros(len(cats)), np.ones(len(dogs))))
model = Sequential([Conv2D(8, 3), Flatten(), Dense(1, activation='sigmoid')])
model.compile('adam', 'binary_crossentropy', metrics=['acc'])
h = model.fit(X, y, epochs=5, validation_split=0.2)  # expect: LK301
plt.plot(h.history['val_acc'])
