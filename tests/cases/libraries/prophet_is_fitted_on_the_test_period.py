import pandas as pd
from prophet import Prophet
from sklearn.metrics import mean_absolute_error

sales = pd.read_csv("sales.csv")

test = sales[-30:]
model = Prophet()
model.fit(sales)
print(mean_absolute_error(test["y"], model.predict(test[["ds"]])["yhat"]))  # expect: LK202
