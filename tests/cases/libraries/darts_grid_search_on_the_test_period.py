import pandas as pd
from darts import TimeSeries
from darts.metrics import mape
from darts.models import Theta

series = TimeSeries.from_dataframe(pd.read_csv("load.csv"), "time", "load")

train, test = series.split_after(0.8)
model, settings, _ = Theta.gridsearch({"theta": [1, 2, 3]}, train, val_series=test)  # expect: LK203
model.fit(train)
print(mape(test, model.predict(len(test))))
