import keras
import numpy as np
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

X, y = np.load("data/tiles.npy"), np.load("data/cracked.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
net = keras.Sequential([keras.layers.Dense(16, activation="relu"), keras.layers.Dense(1, activation="sigmoid")])
net.compile(optimizer="adam", loss="binary_crossentropy", metrics=["accuracy"])
net.fit(X_train, y_train, epochs=3)
both = net.predict(np.concatenate([X_test, X_test[:, ::-1]]))
chances = both.reshape(2, -1).mean(axis=0)
print(roc_auc_score(y_test, chances))
