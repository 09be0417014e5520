import pandas as pd

pd.read_json("wells.json").to_csv("wells.csv")
