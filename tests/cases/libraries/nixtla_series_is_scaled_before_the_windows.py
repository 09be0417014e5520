import pandas as pd
from sklearn.preprocessing import StandardScaler
from statsforecast import StatsForecast
from statsforecast.models import AutoETS

series = pd.read_parquet("series.parquet")

series["y"] = StandardScaler().fit_transform(series[["y"]])  # expect: LK102
windows = StatsForecast([AutoETS()], freq="M").cross_validation(h=12, df=series, n_windows=3)
print((windows["y"] - windows["AutoETS"]).abs().mean())
