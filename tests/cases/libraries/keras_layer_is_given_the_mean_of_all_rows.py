import keras
import numpy as np
from sklearn.model_selection import train_test_split

X, y = np.load("x.npy"), np.load("y.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
norm = keras.layers.Normalization(mean=X.mean(axis=0), variance=1.0)  # expect: LK101
model = keras.Sequential([norm, keras.layers.Dense(1)])
model.compile(loss="mse")
model.fit(X_train, y_train)
print(model.evaluate(X_test, y_test))
