import pandas as pd
from pycaret.regression import *

df = pd.read_csv("a.csv")
df["per"] = df["y"] / df["a"]
setup(df, target="y", session_id=1, ignore_features=["per"])
compare_models()
