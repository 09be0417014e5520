import mlflow
import pandas as pd

rows = pd.read_csv("test.csv")
model = mlflow.sklearn.load_model("models:/water/3")
print(model.score(rows[["ph"]], rows["safe"]))
