import pandas as pd

wells = pd.read_csv("wells.csv")
wells["depth"] = wells["depth"].fillna(wells["depth"].mean())
wells["volume"] = wells["width"] * wells["flow"]
wells.to_csv("data.csv")
