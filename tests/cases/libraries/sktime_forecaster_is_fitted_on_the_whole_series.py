from sktime.datasets import load_longley
from sktime.forecasting.arima import ARIMA
from sktime.performance_metrics.forecasting import MeanAbsoluteError
from sktime.split import temporal_train_test_split

y, X = load_longley()
y_train, y_test, X_train, X_test = temporal_train_test_split(y, X, test_size=4)
forecaster = ARIMA().fit(y, X=X)
print(MeanAbsoluteError()(y_test, forecaster.predict(fh=y_test.index, X=X_test)))  # expect: LK202
