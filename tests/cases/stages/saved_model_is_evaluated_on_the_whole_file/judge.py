from pathlib import Path

import joblib
import pandas as pd

wells = pd.read_csv(Path("") / "wells.csv")
model = joblib.load("ridge.joblib")
print(model.score(wells.drop(columns="flow"), wells["flow"]))  # expect: LK202
