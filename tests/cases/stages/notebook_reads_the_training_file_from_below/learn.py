import joblib
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

train, test = train_test_split(pd.read_csv("data/wells.csv"), random_state=0)
joblib.dump(Ridge().fit(train[["depth"]], train["flow"]), "models/ridge.joblib")
