import pandas as pd

wells = pd.read_csv("wells.csv")
wells["depth"] = wells["depth"].fillna(wells["depth"].median())  # expect: LK101
wells.to_csv("ready.csv")
