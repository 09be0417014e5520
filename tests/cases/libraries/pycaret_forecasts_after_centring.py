import pandas as pd
from pycaret.time_series import TSForecastingExperiment

df = pd.read_csv("a.csv", parse_dates=["date"], index_col="date")
df["x"] = (df["x"] - df["x"].mean())  # expect: LK101
exp = TSForecastingExperiment()
exp.setup(df, target="y", fh=12, session_id=1)
exp.predict_model(exp.compare_models())
