import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

grid = pd.read_csv("grid.csv")
grid["level"] = grid["load"].rolling(24).mean()
for name in grid.columns.drop("load"):
    grid[name] = grid[name].shift(1)
Ridge().fit(grid.drop(columns="load"), grid["load"])
to_plot, _ = train_test_split(grid, train_size=100, random_state=0)
