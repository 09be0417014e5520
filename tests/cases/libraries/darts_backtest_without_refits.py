from darts.datasets import AirPassengersDataset
from darts.metrics import rmse
from darts.models import LinearRegressionModel

s = AirPassengersDataset().load()
train, test = s.split_after(0.8)
m = LinearRegressionModel(lags=12).fit(s)
p = m.historical_forecasts(s, start=0.8, retrain=False)
print(rmse(test, p))  # expect: LK202
