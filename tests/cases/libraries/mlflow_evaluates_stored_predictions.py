import mlflow
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="late"), df["late"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
m = LogisticRegression().fit(X_train, y_train)
frame = X_train.assign(late=y_train, pred=m.predict(X_train))
mlflow.models.evaluate(data=frame, targets="late", predictions="pred", model_type="classifier")  # expect: LK201
