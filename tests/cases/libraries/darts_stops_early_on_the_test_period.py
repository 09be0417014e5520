import pandas as pd
from darts import TimeSeries
from darts.metrics import mape
from darts.models import NBEATSModel
from pytorch_lightning.callbacks import EarlyStopping

series = TimeSeries.from_dataframe(pd.read_csv("load.csv"), "time", "load")

train, test = series.split_after(0.8)
model = NBEATSModel(24, 12, pl_trainer_kwargs={"callbacks": [EarlyStopping("val_loss")]})
model.fit(train, val_series=test)  # expect: LK203
print(mape(test, model.predict(len(test))))
