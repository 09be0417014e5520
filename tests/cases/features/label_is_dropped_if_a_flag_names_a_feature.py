import argparse

import pandas as pd
from sklearn.linear_model import Ridge

parser = argparse.ArgumentParser()
parser.add_argument("--label", default="depth")
args = parser.parse_args()

wells = pd.read_csv("wells.csv")
X, y = wells[["width", "depth", "flow"]], wells[args.label]
if args.label in ["width", "depth", "flow"]:
    X = X.drop(columns=args.label)
Ridge().fit(X, y)
