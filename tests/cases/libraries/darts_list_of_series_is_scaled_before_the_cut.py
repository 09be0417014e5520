import pandas as pd
from darts import TimeSeries
from darts.dataprocessing.transformers import Scaler
from darts.metrics import smape
from darts.models import NHiTSModel

all_ = TimeSeries.from_group_dataframe(pd.read_csv("a.csv"), "shop", "date")
all_ = Scaler().fit_transform(all_)  # expect: LK101
train, test = [s[:-12] for s in all_], [s[-12:] for s in all_]
m = NHiTSModel(24, 12).fit(train)
print(smape(test, m.predict(12, series=train)))
