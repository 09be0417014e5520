import pandas as pd

wells = pd.read_csv("wells.csv")
wells["depth"] = wells["depth"].fillna(wells["depth"].mean())  # expect: LK101
wells.to_csv("wells.csv")
