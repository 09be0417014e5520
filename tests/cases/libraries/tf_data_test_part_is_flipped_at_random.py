import keras
import tensorflow as tf


def distort(image, label):
    return tf.image.random_flip_left_right(image), label
train = keras.utils.image_dataset_from_directory("data/train").map(distort)
test = keras.utils.image_dataset_from_directory("data/test").map(distort)  # expect: LK406
model = keras.Sequential([keras.layers.Dense(1)])
model.compile(loss="mse")
model.fit(train)
print(model.evaluate(test))
