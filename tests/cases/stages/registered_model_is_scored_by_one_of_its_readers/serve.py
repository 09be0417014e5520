import mlflow
import pandas as pd

print(mlflow.pyfunc.load_model("models:/water@live").predict(pd.read_csv("today.csv")))
