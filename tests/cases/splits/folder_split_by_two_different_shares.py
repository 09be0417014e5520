from tensorflow import keras
from tensorflow.keras.preprocessing.image import ImageDataGenerator


def images(subset, share):
    return ImageDataGenerator(validation_split=share).flow_from_directory("scans", subset=subset)


model = keras.Sequential([keras.layers.Flatten(), keras.layers.Dense(3)])
model.fit(images("training", 0.2))
print(model.evaluate(images("validation", 0.2)))
print(model.evaluate(images("validation", 0.1)))
print(model.evaluate(images("validation", 0.3)))  # expect: LK202
