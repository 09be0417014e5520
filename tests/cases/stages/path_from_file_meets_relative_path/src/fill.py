from pathlib import Path

import pandas as pd

wells = pd.read_csv("wells.csv")
wells["depth"] = wells["depth"].fillna(wells["depth"].mean())  # expect: LK101
DATA = Path(__file__).resolve().parents[1] / "data"
wells.to_parquet((DATA / "filled.csv").with_suffix(".parquet"))
