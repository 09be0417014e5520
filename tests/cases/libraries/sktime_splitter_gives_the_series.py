from sklearn.metrics import mean_absolute_error
from sktime.datasets import load_airline
from sktime.forecasting.ets import AutoETS
from sktime.split import SlidingWindowSplitter

y = load_airline()
for train, test in SlidingWindowSplitter(fh=[1]).split_series(y):
    print(mean_absolute_error(test, AutoETS().fit(y).predict(test.index)))  # expect: LK202
