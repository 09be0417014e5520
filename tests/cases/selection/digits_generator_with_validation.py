import pandas as pd
import numpy as np
import matplotlib.pyplot as plt
from sklearn.model_selection import train_test_split
from sklearn.metrics import confusion_matrix
from keras.models import Sequential
from keras.layers import Dense, Conv2D, Flatten
from keras.callbacks import EarlyStopping
from keras.preprocessing.image import ImageDataGenerator
from keras.utils import to_categorical

train = pd.read_csv('glyphs_train.csv')
Y = to_categorical(train['label'])
X = (train.drop(labels=['label'], axis=1) / 255.0).values.reshape(-1, 28, 28, 1)
X, X_val, Y, Y_val = train_test_split(X, Y, test_size=0.1, random_state=2)
gen = ImageDataGenerator(rotation_range=10, zoom_range=0.1)
gen.fit(X)
model = Sequential([Conv2D(8, 3), Flatten(), Dense(10, activation='softmax')])
model.compile('adam', 'categorical_crossentropy', metrics=['acc'])
h = model.fit_generator(gen.flow(X, Y), epochs=9, validation_data=(X_val, Y_val), callbacks=[EarlyStopping(patience=2)])
plt.plot(h.history['val_acc'])
print(confusion_matrix(np.argmax(Y_val, 1), np.argmax(model.predict(X_val), 1)))
