import pandas as pd
from sklearn.linear_model import Ridge

grid = pd.read_csv("grid.csv")
grid["share"] = grid["load"] / grid["capacity"]
y = grid["load"]
for name in ["share", "load"]:
    if name in grid.columns:
        grid = grid.drop(columns=name)
Ridge().fit(grid, y)
