import pandas as pd
from darts import TimeSeries
from darts.dataprocessing.transformers import Scaler
from darts.metrics import mape
from darts.models import Theta

series = TimeSeries.from_dataframe(pd.read_csv("load.csv"), "time", "load")

scaled = Scaler().fit_transform(series)  # expect: LK101
train, test = scaled[:-36], scaled[-36:]
print(mape(test, Theta().fit(train).predict(36)))
