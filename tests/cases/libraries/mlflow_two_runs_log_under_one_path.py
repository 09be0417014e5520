import mlflow
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="late"), df["late"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
with mlflow.start_run() as first:
    a = mlflow.sklearn.log_model(LogisticRegression().fit(X_train, y_train), "model")
with mlflow.start_run() as final:
    mlflow.sklearn.log_model(LogisticRegression().fit(X, y), "model")
print(accuracy_score(y_test, mlflow.pyfunc.load_model(a.model_uri).predict(X_test)))
