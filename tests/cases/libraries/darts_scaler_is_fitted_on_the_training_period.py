import pandas as pd
from darts import TimeSeries
from darts.dataprocessing.transformers import Scaler
from darts.metrics import mape
from darts.models import NBEATSModel

series = TimeSeries.from_dataframe(pd.read_csv("load.csv"), "time", "load")

train, test = series.split_before(pd.Timestamp("2023-01-01"))
scaler = Scaler()
model = NBEATSModel(24, 12).fit(scaler.fit_transform(train))
print(mape(test, scaler.inverse_transform(model.predict(len(test)))))
scaled = scaler.transform(series)
print(model.backtest(scaled, start=0.8))
print(mape(scaled, model.historical_forecasts(scaled, start=0.8, retrain=False)))
