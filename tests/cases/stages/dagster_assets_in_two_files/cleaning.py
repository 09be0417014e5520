from dagster import asset
import pandas as pd


@asset
def filled():
    wells = pd.read_csv("wells.csv")
    wells["depth"] = wells["depth"].fillna(wells["depth"].mean())  # expect: LK101
    return wells
