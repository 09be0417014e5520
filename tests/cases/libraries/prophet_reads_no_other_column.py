import pandas as pd
from prophet import Prophet
from sklearn.metrics import mean_absolute_error

df = pd.read_csv("a.csv")
df["smooth"] = df["y"].rolling(7, center=True).mean()
df.plot(x="ds", y="smooth")
train, test = df[:-30], df[-30:]
print(mean_absolute_error(test.y, Prophet().fit(train).predict(test).yhat))
