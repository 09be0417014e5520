import pandas as pd
from settings import WINDOW


def build(path):
    air = pd.read_csv(path, parse_dates=["hour"]).sort_values("hour")
    air["traffic_level"] = air["traffic"].rolling(**WINDOW).median()  # expect: LK106
    return air
