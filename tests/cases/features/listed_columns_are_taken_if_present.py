import pandas as pd
from sklearn.linear_model import Ridge


def trend(row):
    if row["load"] > row["capacity"]:
        return 1
    return 0


grid = pd.read_csv("grid.csv")
grid["level"] = grid["load"].rolling(24).mean()  # expect: LK105
grid["over"] = grid.apply(trend, axis=1)  # expect: LK105
present = [name for name in ["level", "over", "wind"] if name in grid.columns]
Ridge().fit(grid[present], grid["load"])
