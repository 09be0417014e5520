import mlflow
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

wines = pd.read_csv("wines.csv")
train, test = train_test_split(wines, random_state=0)

model = Ridge().fit(wines.drop(columns="quality"), wines["quality"])
logged = mlflow.sklearn.log_model(model, name="model")
mlflow.models.evaluate(logged.model_uri, test, targets="quality", model_type="regressor")  # expect: LK202
