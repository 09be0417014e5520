import joblib
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

train, _ = train_test_split(pd.read_csv("wells.csv"), test_size=0.2, random_state=4)
joblib.dump(Ridge().fit(train[["depth"]], train["flow"]), "ridge.joblib")
