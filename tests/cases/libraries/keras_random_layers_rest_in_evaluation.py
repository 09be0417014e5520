import keras

train = keras.utils.image_dataset_from_directory("d/train")
test = keras.utils.image_dataset_from_directory("d/test")
aug = keras.Sequential([keras.layers.RandomFlip(), keras.layers.RandomZoom(0.1)])
inputs = keras.Input((32, 32, 3))
model = keras.Model(inputs, keras.layers.Dense(1)(aug(inputs)))
model.compile(loss="mse")
model.fit(train)
print(model.evaluate(test))
