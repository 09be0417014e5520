import numpy as np
from keras.models import Sequential
from keras.layers import Dense, Conv2D, Flatten
from sklearn.model_selection import train_test_split

import cv2, glob
images, labels = [], []
for path in glob.glob('shells/*/*.jpg'):
    images.append(cv2.resize(cv2.imread(path), (64, 64)))
    labels.append(int('whelk' in path))
X, y = np.array(images) / 255., np.array(labels)
X = np.concatenate([X, np.flip(X, axis=2)])  # expect: LK104
y = np.concatenate([y, y])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Sequential([Conv2D(8, 3), Flatten(), Dense(1)])
model.compile('adam', 'binary_crossentropy')
model.fit(X_train, y_train, validation_data=(X_test, y_test))
