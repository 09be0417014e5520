import pandas as pd
from dataclasses import dataclass
from enum import Enum
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, TimeSeriesSplit, cross_val_score

class Scheme(Enum):
    RANDOM = 1
    TIME = 2
@dataclass(frozen=True)
class Config:
    scheme: Scheme = Scheme.TIME
def splitter(config):
    match config.scheme:
        case Scheme.RANDOM:
            return KFold(5, shuffle=True, random_state=0)
        case Scheme.TIME:
            return TimeSeriesSplit(5)
rows = pd.read_csv("data/load.csv", parse_dates=["hour"]).sort_values("hour")
rows["before"] = rows["load"].shift(1)
print(cross_val_score(Ridge(), rows[["before"]], rows["load"], cv=splitter(Config())))
