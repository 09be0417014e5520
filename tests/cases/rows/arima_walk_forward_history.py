import pandas as pd
import matplotlib.pyplot as plt
from sklearn.metrics import mean_squared_error

from statsmodels.tsa.arima_model import ARIMA
s = pd.read_csv('soap.csv', index_col=0, parse_dates=True, squeeze=True)
plt.plot(s.rolling(12, center=True).mean())
X = s.values
size = int(len(X) * 0.66)
train, test = X[0:size], X[size:len(X)]
history = [x for x in train]
predictions = []
for t in range(len(test)):
    predictions.append(ARIMA(history, order=(5, 1, 0)).fit(disp=0).forecast()[0])
    history.append(test[t])
print(mean_squared_error(test, predictions))
