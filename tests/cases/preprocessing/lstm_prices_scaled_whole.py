import pandas as pd
import numpy as np
import math
from sklearn.preprocessing import MinMaxScaler
from keras.models import Sequential
from keras.layers import Dense, LSTM

close = pd.read_csv('copper.csv', index_col='Date', parse_dates=True).filter(['Close']).values
n = math.ceil(len(close) * .8)
sc = MinMaxScaler()
scaled = sc.fit_transform(close)  # expect: LK101
train_data, test_data = scaled[0:n, :], scaled[n - 60:, :]
x_train, y_train, x_test = [], [], []
for i in range(60, len(train_data)):
    x_train.append(train_data[i - 60:i])
    y_train.append(train_data[i, 0])
for i in range(60, len(test_data)):
    x_test.append(test_data[i - 60:i])
model = Sequential([LSTM(50), Dense(1)])
model.compile('adam', 'mse')
model.fit(np.array(x_train), np.array(y_train))
pred = sc.inverse_transform(model.predict(np.array(x_test)))
print(np.sqrt(np.mean((pred - close[n:, :]) ** 2)))
