import mlflow
import pandas as pd
from sklearn.linear_model import LogisticRegression

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="late"), df["late"]
with mlflow.start_run() as run:
    mlflow.sklearn.log_model(LogisticRegression().fit(X, y), "model")
    mlflow.register_model(f"runs:/{run.info.run_id}/model", "loans")
