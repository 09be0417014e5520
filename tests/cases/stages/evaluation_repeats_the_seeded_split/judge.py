import joblib
import pandas as pd
from sklearn.model_selection import train_test_split

_, test = train_test_split(pd.read_csv("wells.csv"), test_size=0.2, random_state=4)
print(joblib.load("ridge.joblib").score(test[["depth"]], test["flow"]))
