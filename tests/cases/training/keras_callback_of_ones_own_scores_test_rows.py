import numpy as np
from sklearn.model_selection import train_test_split
import keras

X, y = np.load("songs.npy"), np.load("pitch.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)


class KeepBest(keras.callbacks.Callback):
    def on_train_begin(self, logs=None):
        self.lowest = np.inf

    def on_epoch_end(self, epoch, logs=None):
        loss = self.model.evaluate(X_test, y_test)  # expect: LK203
        if loss < self.lowest:
            self.lowest = loss
            print(loss)


keras.Sequential().fit(X_train, y_train, callbacks=[KeepBest()])
