import joblib
import pandas as pd
from sklearn.preprocessing import StandardScaler

model = joblib.load("forest.joblib")
today = pd.read_csv("today.csv")
print(model.predict(StandardScaler().fit_transform(today)))  # expect: LK103
print(model.predict(joblib.load("scaler.joblib").transform(today)))
