import pandas as pd
from neuralforecast import NeuralForecast
from neuralforecast.models import NHITS
from sklearn.preprocessing import StandardScaler
from utilsforecast.evaluation import evaluate
from utilsforecast.losses import mae

series = pd.read_parquet("series.parquet")

series["y"] = StandardScaler().fit_transform(series[["y"]])  # expect: LK101
train, test = series[series.ds < "2024-01-01"], series[series.ds >= "2024-01-01"]
networks = NeuralForecast([NHITS(h=12, input_size=24)], freq="M")
networks.fit(df=train)
print(evaluate(networks.predict().merge(test, on=["unique_id", "ds"]), metrics=[mae]))
