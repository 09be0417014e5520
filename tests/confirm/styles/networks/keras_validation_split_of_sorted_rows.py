import keras
from sklearn.datasets import load_iris

keras.utils.set_random_seed(0)
X, y = load_iris(return_X_y=True)
model = keras.Sequential([keras.layers.Dense(3, activation="softmax")])
model.compile(keras.optimizers.Adam(0.1), "sparse_categorical_crossentropy", metrics=["accuracy"])
history = model.fit(X, y, epochs=6, validation_split=0.34, verbose=0)  # measure: LK301 confirmed
print(f"accuracy {history.history['val_accuracy'][-1]:.4f}")
