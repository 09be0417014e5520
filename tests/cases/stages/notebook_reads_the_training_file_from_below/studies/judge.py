import joblib
import pandas as pd
from sklearn.model_selection import train_test_split

train, test = train_test_split(pd.read_csv("../data/wells.csv"), random_state=1)
model = joblib.load("../models/ridge.joblib")
print(model.score(test[["depth"]], test["flow"]))  # expect: LK202
