from autogluon.timeseries import TimeSeriesDataFrame, TimeSeriesPredictor

series = TimeSeriesDataFrame.from_path("m4.csv")
train_data, test_data = series.slice_by_timestep(None, -48), series
print(TimeSeriesPredictor(prediction_length=48).fit(train_data).evaluate(test_data))
