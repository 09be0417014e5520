import pandas as pd
from sklearn.linear_model import Ridge

grid = pd.read_csv("grid.csv")
grid["hour"], grid["day"] = grid["date"].dt.hour, grid["date"].dt.day
grid["level"] = grid["load"].rolling(24).mean()  # expect: LK105
grid["spread"] = grid["load"].rolling(24).std()
names = ["hour", "day", "level", "spread"]
for lag in [1, 2, 3, 24, 168]:
    grid[f"lag_{lag}"] = grid["load"].shift(lag)
    names.append(f"lag_{lag}")
names.remove("spread")
Ridge().fit(grid[names], grid["load"])
