from tensorflow import keras
from tensorflow.keras.preprocessing.image import ImageDataGenerator

wobbly = ImageDataGenerator(rescale=1 / 255, zoom_range=0.2, validation_split=0.2)
plain = ImageDataGenerator(rescale=1 / 255, horizontal_flip=False)
train = wobbly.flow_from_directory("leaves", subset="training")
val = wobbly.flow_from_directory("leaves", subset="validation")  # expect: LK406
test = plain.flow_from_directory("leaves_test")
net = keras.Sequential([keras.layers.Dense(3)])
net.fit(train, validation_data=val)
print(net.evaluate(test))
