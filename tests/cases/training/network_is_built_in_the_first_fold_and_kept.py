import keras
import numpy as np
from sklearn.model_selection import KFold

X, y, net = np.load("wings.npy"), np.load("lift.npy"), None
for fitted, held in KFold(5, shuffle=True, random_state=0).split(X):
    if net is None:
        net = keras.Sequential([keras.layers.Dense(1)])
    net.fit(X[fitted], y[fitted])
    print(net.evaluate(X[held], y[held]))  # expect: LK202
