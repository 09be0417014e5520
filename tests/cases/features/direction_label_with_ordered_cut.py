import pandas as pd
import numpy as np
import matplotlib.pyplot as plt
from sklearn.svm import SVC
from sklearn.metrics import accuracy_score

df = pd.read_csv('copper.csv', index_col='Date', parse_dates=True)
df['ma'] = df.Close.rolling(10).mean()
df['vol'] = df.Close.pct_change().rolling(5).std()
df = df.dropna()
X = df[['ma', 'vol']]
y = np.where(df.Close.shift(-1) > df.Close, 1, -1)
split = int(0.7 * len(df))
m = SVC().fit(X[:split], y[:split])
print(accuracy_score(y[split:], m.predict(X[split:])))
df['signal'] = m.predict(X)
plt.plot((df.signal.shift(1) * df.Close.pct_change()).cumsum())
