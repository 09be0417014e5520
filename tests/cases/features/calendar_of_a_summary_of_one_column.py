import pandas as pd
from sklearn.linear_model import Ridge

daily = pd.read_csv("air.csv").groupby("day").mean()[["ozone"]]
daily["quarter"] = daily.index.quarter
Ridge().fit(daily[["quarter"]], daily["ozone"])
