import pandas as pd

pd.read_csv("wells.csv").dropna().to_csv("ready.csv")
