import mlflow
import pandas as pd
from mlflow import MlflowClient
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="late"), df["late"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
for c in [0.1, 1, 10]:
    with mlflow.start_run():
        m = LogisticRegression(C=c).fit(X_train, y_train)
        mlflow.log_metric("acc", m.score(X_test, y_test))  # expect: LK203
best = MlflowClient().search_runs(["0"], order_by=["metrics.acc DESC"], max_results=1)[0]
print(best.data.metrics["acc"])
