import pandas as pd
from sklearn.model_selection import KFold

wells = pd.read_csv("wells.csv").sample(frac=1).reset_index(drop=True)  # expect: LK401
for number, (_, held) in enumerate(KFold(5).split(wells)):
    wells.loc[held, "fold"] = number
wells.to_csv("folds.csv")
