import pandas as pd
from darts import TimeSeries
from darts.metrics import rmse
from darts.models import LinearRegressionModel, MovingAverageFilter

df = pd.read_csv("a.csv")
y, c = TimeSeries.from_dataframe(df, "date", "y"), TimeSeries.from_dataframe(df, "date", ["temp"])
c = MovingAverageFilter(7).filter(c)  # expect: LK106
train, test = y[:-12], y[-12:]
m = LinearRegressionModel(lags=3, lags_past_covariates=3).fit(train, past_covariates=c)
print(rmse(test, m.predict(1)))
