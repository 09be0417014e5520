from keras.models import Sequential
from keras.layers import Dense, Conv2D, Flatten
from keras.callbacks import ModelCheckpoint
from keras.preprocessing.image import ImageDataGenerator

gen = ImageDataGenerator(rescale=1. / 255)
training_set = gen.flow_from_directory('leaves/train', class_mode='binary')
test_set = gen.flow_from_directory('leaves/test', class_mode='binary')
model = Sequential([Conv2D(8, 3), Flatten(), Dense(1, activation='sigmoid')])
model.compile('adam', 'binary_crossentropy', metrics=['acc'])
calls = [ModelCheckpoint('w.h5', monitor='val_acc', save_best_only=True)]
model.fit_generator(training_set, epochs=20, validation_data=test_set, callbacks=calls)  # expect: LK203
model.load_weights('w.h5')
print(model.evaluate_generator(test_set))
