import numpy as np
from keras.models import Sequential
from keras.layers import Dense

dataset = np.loadtxt('sugar.csv', delimiter=',')
X = dataset[:, 0:8]
Y = dataset[:, 8]
model = Sequential()
model.add(Dense(12, input_dim=8, activation='relu'))
model.add(Dense(1, activation='sigmoid'))
model.compile(loss='binary_crossentropy', optimizer='adam', metrics=['accuracy'])
model.fit(X, Y, epochs=150, batch_size=10)
scores = model.evaluate(X, Y)  # expect: LK201
print('%s: %.2f%%' % (model.metrics_names[1], scores[1] * 100))
