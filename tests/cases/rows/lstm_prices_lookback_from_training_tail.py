import numpy as np
import pandas as pd
import math
from sklearn.preprocessing import MinMaxScaler
from sklearn.metrics import mean_squared_error
from keras.models import Sequential
from keras.layers import Dense, LSTM

tr = pd.read_csv('copper_train.csv')
te = pd.read_csv('copper_test.csv')
sc = MinMaxScaler()
s = sc.fit_transform(tr[['Open']].values)
X = np.array([s[i - 60:i] for i in range(60, len(s))])
model = Sequential([LSTM(50), Dense(1)])
model.compile('adam', 'mse')
model.fit(X, s[60:], epochs=5)
total = pd.concat((tr['Open'], te['Open']), axis=0)
inputs = sc.transform(total[len(total) - len(te) - 60:].values.reshape(-1, 1))
X_test = np.array([inputs[i - 60:i] for i in range(60, len(inputs))])
pred = sc.inverse_transform(model.predict(X_test))
print(math.sqrt(mean_squared_error(te['Open'].values, pred)))
