import pandas as pd
from enum import Enum
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler

class Split(str, Enum):
    TRAIN = "train"
    TEST = "test"
scaler = StandardScaler()
data = {}
for split in Split:
    rows = pd.read_csv(f"data/{split.value}.csv")
    y = rows.pop("cost")
    step = scaler.fit_transform if split == "train" else scaler.transform
    data[split] = (step(rows), y)
print(Ridge().fit(*data["train"]).score(*data["test"]))
