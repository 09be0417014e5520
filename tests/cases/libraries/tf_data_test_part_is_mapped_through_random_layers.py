import keras

train = keras.utils.image_dataset_from_directory("data/train")
test = keras.utils.image_dataset_from_directory("data/test")
augment = keras.Sequential([keras.layers.RandomFlip("horizontal"), keras.layers.RandomRotation(0.1)])
train = train.map(lambda x, y: (augment(x, training=True), y))
test = test.map(lambda x, y: (augment(x, training=True), y))  # expect: LK406
model = keras.Sequential([keras.layers.Dense(1)])
model.compile(loss="mse")
model.fit(train)
print(model.evaluate(test))
