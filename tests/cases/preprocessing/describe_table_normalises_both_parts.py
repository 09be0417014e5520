import pandas as pd
from keras.models import Sequential
from keras.layers import Dense

data = pd.read_csv('engines.csv')
train = data.sample(frac=0.8, random_state=0)
test = data.drop(train.index)
stats = train.describe()
stats.pop('Range')
stats = stats.transpose()
y_train, y_test = train.pop('Range'), test.pop('Range')
def norm(x):
    return (x - stats['mean']) / stats['std']
model = Sequential([Dense(64), Dense(1)])
model.compile('rmsprop', 'mse')
model.fit(norm(train), y_train, epochs=50)
print(model.evaluate(norm(test), y_test))
