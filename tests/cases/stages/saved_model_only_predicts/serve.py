import joblib
import pandas as pd

print(joblib.load("svc.joblib").predict(pd.read_csv("today.csv")))
