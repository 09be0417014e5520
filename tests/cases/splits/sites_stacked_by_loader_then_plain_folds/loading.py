import pandas as pd

SITES = ["harbour", "ridge", "valley"]


def all_sites():
    tables = [pd.read_csv(f"data/{site}.csv").assign(site=site) for site in SITES]
    return pd.concat(tables, ignore_index=True)
