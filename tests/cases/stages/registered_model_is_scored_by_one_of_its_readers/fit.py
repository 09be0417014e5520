import mlflow
import pandas as pd
from sklearn.svm import SVC

rows = pd.read_csv("train.csv")
model = SVC().fit(rows[["ph"]], rows["safe"])
print(model.score(rows[["ph"]], rows["safe"]))
mlflow.sklearn.log_model(model, "model", registered_model_name="water")
