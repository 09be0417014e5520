import pandas as pd
from lightgbm import LGBMRegressor
from mlforecast import MLForecast
from statsforecast import StatsForecast
from statsforecast.models import AutoETS
from utilsforecast.evaluation import evaluate
from utilsforecast.losses import mae

series = pd.read_parquet("series.parquet")

test = series.groupby("unique_id").tail(12)
train = series.drop(test.index)
forecast = StatsForecast([AutoETS()], freq="M").forecast(df=train, h=12)
print(evaluate(test.merge(forecast, on=["unique_id", "ds"]), metrics=[mae]))
windows = MLForecast([LGBMRegressor()], freq="M", lags=[1]).cross_validation(series, 3, 12)
print(mae(windows, ["LGBMRegressor"]))
