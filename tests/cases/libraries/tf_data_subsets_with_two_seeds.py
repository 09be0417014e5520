import keras

model = keras.Sequential([keras.layers.Dense(1)])

train = keras.utils.image_dataset_from_directory("photos", validation_split=0.2, subset="training", seed=1)
same = keras.utils.image_dataset_from_directory("photos", validation_split=0.2, subset="validation", seed=1)
other = keras.utils.image_dataset_from_directory("photos", validation_split=0.2, subset="validation", seed=2)
model.fit(train.cache().prefetch(2))
print(model.evaluate(same.skip(5)))
print(model.evaluate(other))  # expect: LK202
