# repeats: 16
import keras
from sklearn.datasets import make_classification
from sklearn.model_selection import train_test_split

keras.utils.set_random_seed(0)
X, y = make_classification(120, 30, flip_y=1, random_state=0)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
model = keras.Sequential([keras.layers.Dense(1, activation="sigmoid")])
model.compile(keras.optimizers.SGD(20.0), "binary_crossentropy", metrics=["accuracy"])
history = model.fit(  # measure: LK203 confirmed
    X_train, y_train, batch_size=90, epochs=8, validation_data=(X_test, y_test), verbose=0
)
print(f"accuracy {max(history.history['val_accuracy']):.4f}")
