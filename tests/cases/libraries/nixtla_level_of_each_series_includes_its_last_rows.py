import lightgbm as lgb
import pandas as pd
from mlforecast import MLForecast
from utilsforecast.evaluation import evaluate
from utilsforecast.losses import rmse

df = pd.read_parquet("a.parquet")
df["level"] = df.groupby("unique_id")["y"].transform("mean")  # expect: LK101
test = df.groupby("unique_id").tail(14)
train = df.drop(test.index)
f = MLForecast(models=[lgb.LGBMRegressor()], freq="D", lags=[1]).fit(train)
print(evaluate(test.merge(f.predict(14), on=["unique_id", "ds"]), metrics=[rmse]))
