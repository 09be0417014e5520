from sktime.datasets import load_airline
from sktime.forecasting.arima import ARIMA
from sktime.forecasting.base import ForecastingHorizon
from sktime.forecasting.compose import TransformedTargetForecaster
from sktime.forecasting.model_selection import ForecastingGridSearchCV
from sktime.performance_metrics.forecasting import mean_absolute_percentage_error
from sktime.split import ExpandingWindowSplitter, temporal_train_test_split
from sktime.transformations.series.boxcox import LogTransformer
from sktime.transformations.series.detrend import Deseasonalizer

y = LogTransformer().fit_transform(load_airline())
y_train, y_test = temporal_train_test_split(y, test_size=24)
pipeline = TransformedTargetForecaster([("season", Deseasonalizer(sp=12)), ("model", ARIMA())])
search = ForecastingGridSearchCV(pipeline, ExpandingWindowSplitter(), {"season__sp": [6, 12]})
search.fit(y_train)
print(mean_absolute_percentage_error(y_test, search.predict(ForecastingHorizon(y_test.index, is_relative=False))))
