import keras
from sklearn.datasets import make_classification
from sklearn.feature_selection import SelectKBest
from sklearn.model_selection import train_test_split

keras.utils.set_random_seed(0)
X, y = make_classification(120, 1500, flip_y=0.8, random_state=0)
X = SelectKBest(k=40).fit_transform(X, y)  # measure: LK101 confirmed
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
model = keras.Sequential([keras.layers.Dense(1, activation="sigmoid")])
model.compile(keras.optimizers.Adam(0.2), "binary_crossentropy", metrics=["accuracy"])
model.fit(X_train, y_train, epochs=2, validation_split=0.1, verbose=0)
print(f"accuracy {model.evaluate(X_test, y_test, verbose=0)[1]:.4f}")
