import pandas as pd
from statsforecast import StatsForecast
from statsforecast.models import AutoETS, Naive
from utilsforecast.evaluation import evaluate
from utilsforecast.losses import mae

windows = StatsForecast([AutoETS(), Naive()], "D").cross_validation(7, pd.read_csv("sales.csv"))
errors = evaluate(windows, metrics=[mae])
errors["winner"] = errors.idxmin(axis=1, numeric_only=True)
print(errors)
