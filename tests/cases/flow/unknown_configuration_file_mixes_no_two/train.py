import sys

import pandas as pd
import yaml
from sklearn.linear_model import Ridge

config = yaml.safe_load(open(sys.argv[1]))
flats = pd.read_csv("flats.csv")
X = flats[config["features"]] if "features" in config else flats.drop(columns=config["label"])
Ridge().fit(X, flats[config["label"]])
