from sktime.datasets import load_airline
from sktime.forecasting.arima import ARIMA
from sktime.forecasting.model_evaluation import evaluate
from sktime.split import ExpandingWindowSplitter
from sktime.transformations.series.detrend import Deseasonalizer

y = Deseasonalizer(sp=12).fit_transform(load_airline())  # expect: LK102
print(evaluate(ARIMA(), cv=ExpandingWindowSplitter(), y=y))
