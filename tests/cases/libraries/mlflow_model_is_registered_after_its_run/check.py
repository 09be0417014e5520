import mlflow
import pandas as pd
from sklearn.model_selection import train_test_split

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="late"), df["late"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
m = mlflow.sklearn.load_model("models:/loans@champion")
print(m.score(X_test, y_test))  # expect: LK202
