import keras

model = keras.Sequential([keras.layers.Dense(1)])

photos = keras.utils.image_dataset_from_directory("photos", seed=1)
size = int(len(photos) * 0.8)
train, test = photos.take(size), photos.skip(size)
model.fit(train)
print(model.evaluate(test))  # expect: LK202
